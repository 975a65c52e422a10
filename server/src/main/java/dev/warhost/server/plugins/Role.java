package dev.warhost.server.plugins;

/** The sorts of rule that a plugin can offer. */
public enum Role {
    EFFECT("effect"),
    STATUS("status"),
    BRAIN("brain"),
    VICTORY("victory rule");

    private final String noun;

    Role(String noun) {
        this.noun = noun;
    }

    public String noun() {
        return noun;
    }
}
