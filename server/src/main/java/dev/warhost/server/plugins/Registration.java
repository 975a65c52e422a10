package dev.warhost.server.plugins;

import dev.warhost.api.Brain;
import dev.warhost.api.Effect;
import dev.warhost.api.Parameters;
import dev.warhost.api.Plugin;
import dev.warhost.api.Registry;
import dev.warhost.api.Status;
import dev.warhost.api.TeamColumn;
import dev.warhost.api.UnitColumn;
import dev.warhost.api.VictoryRule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What one plugin has declared. */
final class Registration implements Registry {
    static final int MAX_COLUMNS = 16;

    /** Names go into logs and to clients as they are. */
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9.-]{1,64}");

    private final String name;
    private final String origin;
    private final List<Offer> offers = new ArrayList<>();
    private final List<UnitColumn> unitColumns = new ArrayList<>();
    private final List<TeamColumn> teamColumns = new ArrayList<>();
    private boolean closed;

    private Registration(String name, String origin) {
        this.name = name;
        this.origin = origin;
    }

    /** The origin is what errors call the place that the plugin came from. */
    static Registration of(Plugin plugin, String origin) {
        try {
            Registration registration = new Registration(checked(plugin.name()), origin);
            plugin.register(registration);
            registration.closed = true;
            return registration;
        } catch (PluginLoadException mistake) {
            throw new PluginLoadException(origin + ": " + mistake.getMessage(), mistake);
        } catch (Throwable thrown) {
            throw new PluginLoadException(origin + ": the plugin failed to register its rules: " + thrown, thrown);
        }
    }

    String name() {
        return name;
    }

    String origin() {
        return origin;
    }

    List<Offer> offers() {
        return offers;
    }

    @Override
    public void effect(String rule, Function<Parameters, Effect> factory) {
        offer(Role.EFFECT, rule, factory);
    }

    @Override
    public void status(String rule, Function<Parameters, Status> factory) {
        offer(Role.STATUS, rule, factory);
    }

    @Override
    public void brain(String rule, Function<Parameters, Brain> factory) {
        offer(Role.BRAIN, rule, factory);
    }

    @Override
    public void victory(String rule, Function<Parameters, VictoryRule> factory) {
        offer(Role.VICTORY, rule, factory);
    }

    @Override
    public void column(UnitColumn column) {
        declare(unitColumns, column, UnitColumn::name);
    }

    @Override
    public void column(TeamColumn column) {
        declare(teamColumns, column, TeamColumn::name);
    }

    /** The lists are live, since columns may be declared after the rules that use them. */
    private void offer(Role role, String rule, Function<Parameters, ?> factory) {
        requireOpen();
        offers.add(new Offer(
                name,
                role,
                checked(rule),
                Objects.requireNonNull(factory, "factory"),
                Collections.unmodifiableList(unitColumns),
                Collections.unmodifiableList(teamColumns)));
    }

    private <C> void declare(List<C> columns, C column, Function<C, String> nameOf) {
        requireOpen();
        String columnName = checked(nameOf.apply(column));
        if (columns.stream().map(nameOf).anyMatch(columnName::equals)) {
            throw new PluginLoadException("the column \"" + columnName + "\" is declared twice");
        }
        if (columns.size() == MAX_COLUMNS) {
            throw new PluginLoadException("a plugin may have at most " + MAX_COLUMNS + " columns of each sort");
        }
        columns.add(column);
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("a registry is valid only during Plugin.register");
        }
    }

    private static String checked(@Nullable String name) {
        if (name == null || !NAME.matcher(name).matches()) {
            throw new PluginLoadException(
                    "a name has 1 to 64 letters, digits, dots and hyphens, unlike \"" + name + "\"");
        }
        return name;
    }
}
