package dev.warhost.protocol.client;

import static dev.warhost.protocol.client.Script.frame;
import static dev.warhost.protocol.client.Script.imp;
import static dev.warhost.protocol.client.Script.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.tuple;

import dev.warhost.protocol.message.Encoding;
import dev.warhost.protocol.message.Frame;
import dev.warhost.protocol.wire.FrameWriter;
import dev.warhost.protocol.wire.FrameWriter.Section;
import dev.warhost.protocol.wire.Names;
import dev.warhost.protocol.wire.Records;
import dev.warhost.protocol.wire.UnitRecord;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PictureTest {
    private final Picture picture = new Picture();

    @BeforeEach
    void join() {
        picture.acceptText(Script.welcome(0));
        picture.acceptText(Script.KIND);
    }

    private void acceptBinary(int tick, Section section, Consumer<Records> content) {
        Records records = Records.of(
                Encoding.BINARY,
                new Names(List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), List.of()));
        content.accept(records);
        FrameWriter writer = new FrameWriter(Encoding.BINARY);
        writer.begin(tick, false);
        writer.append(section, records, 0, records.count());
        writer.finish();
        picture.acceptBinary(ByteBuffer.wrap(writer.bytes(), 0, writer.end(0)));
    }

    private void assertContradiction(String message, String cause) {
        assertThatIllegalStateException()
                .isThrownBy(() -> picture.acceptText(message))
                .withMessageContaining(cause);
    }

    @Test
    void thePaceHoldsUntilTheNextWelcome() {
        picture.acceptText(Script.json("{'type':'pace','factor':0.4}"));
        assertThat(picture.pace()).isEqualTo(0.4);
        picture.acceptText(Script.welcome(0));
        assertThat(picture.pace()).isOne();
    }

    @Test
    void aUnitTakesWhatItDoesNotOverrideFromItsKind() {
        String hero = imp(2).replace("}", ",'maxHealth':90,'radius':0,'ref':'hero','data':{'a':1},'owner':'ann'}");
        picture.acceptText(frame(4, "'enter':[" + hero + "," + imp(1) + "]"));
        picture.acceptText(frame(5, "'update':[{'id':1,'y':2.5},{'id':2,'health':7}]"));
        assertThat(picture.entities())
                .extracting("id", "y", "health", "maxHealth", "radius", "ref", "data", "owner")
                .containsExactly(
                        tuple(2, 2.0, 7, 90, 0.0, "hero", "{\"a\":1}", "ann"),
                        tuple(1, 2.5, 40, 50, 0.4, null, null, null));
    }

    @Test
    void aUnitKeepsMovingUntilItIsToldOtherwise() {
        UnitRecord unit = new UnitRecord();
        unit.id = 9;
        unit.y = 4096;
        unit.velocityX = 1024;
        unit.velocityY = -512;
        acceptBinary(10, Section.ENTER, records -> records.enter(unit));
        acceptBinary(12, Section.UPDATE, records -> records.update(unit, Records.HEALTH));
        acceptBinary(14, Section.UPDATE, records -> {});
        assertThat(picture.entity(9)).extracting(Entity::x, Entity::y).containsExactly(1.0, 0.5);

        unit.x = 8192;
        unit.velocityX = 0;
        unit.velocityY = 0;
        acceptBinary(15, Section.UPDATE, records -> records.update(unit, Records.MOTION));
        acceptBinary(99, Section.UPDATE, records -> {});
        assertThat(picture.entity(9)).extracting(Entity::x, Entity::y).containsExactly(2.0, 1.0);
    }

    @Test
    void isCompleteOnceSyncedAndOnlyBetweenTicks() {
        assertThat(picture.isComplete()).isFalse();
        picture.acceptText(frame(4, "'enter':[" + imp(1) + "]"));
        picture.acceptText(Script.SYNCED);
        assertThat(picture.isComplete()).isTrue();
        picture.acceptText(frame(5, "'reset':true,'more':true,'enter':[" + imp(2) + "]"));
        assertThat(picture.isComplete()).isFalse();
        picture.acceptText(frame(5, "'enter':[" + imp(3) + "]"));
        assertThat(picture.isComplete()).isTrue();
        assertThat(picture.entities()).extracting(Entity::id).containsExactly(2, 3);
    }

    @Test
    void aWelcomeStartsAfresh() {
        picture.acceptText(frame(8, "'enter':[" + imp(1) + "]"));
        picture.acceptText(json("{'type':'ended','winners':[],'reason':'deleted'}"));
        assertThat(picture.ended().reason()).isEqualTo("deleted");
        picture.acceptText(Script.welcome(0));
        assertThat(picture.tick()).isEqualTo(3);
        assertThat(picture.entities()).isEmpty();
        assertThat(picture.kind("imp")).isNull();
        assertThat(picture.ended()).isNull();
    }

    @Test
    void terrainRunsCrossRowsAndMessages() {
        picture.acceptText(json("{'type':'terrain','start':0,'runs':[0,2,1,2]}"));
        picture.acceptText(json("{'type':'terrain','start':4,'runs':[0,1,1,1]}"));
        assertThat(IntStream.range(0, 6)
                        .mapToObj(cell -> picture.groundAt(cell % 3, cell / 3).name()))
                .containsExactly("open", "open", "wall", "wall", "open", "wall");
        assertContradiction(json("{'type':'terrain','start':4,'runs':[0,3]}"), "off the map");
    }

    @Test
    void whatALaterReleaseAddsIsIgnored() {
        assertThat(picture.acceptText(json("{'type':'season'}"))).isNull();
        picture.acceptText(frame(4, "'enter':[{'id':5,'type':'bird','x':1,'y':1,'health':{}}],'lights':[1]"));
        assertThat(picture.entities()).isEmpty();
        var frame = (Frame)
                picture.acceptText(
                        frame(
                                5,
                                "'update':[{'id':5,'lit':true}],'events':[{'type':'cheered','damage':[]}],'leave':[{'id':5,'reason':'burnt'}]"));
        assertThat(frame.events()).isEmpty();
        assertThat(frame.leave()).containsExactly(new Frame.Leave(5, "burnt"));
    }

    @Test
    void aFrameThatContradictsThePictureIsRefused() {
        picture.acceptText(frame(4, "'enter':[" + imp(1) + "]"));
        assertContradiction(frame(5, "'enter':[" + imp(1) + "]"), "on tick 5, entity 1 enters, but is already in view");
        assertContradiction(frame(5, "'update':[{'id':2,'health':1}]"), "entity 2 is updated");
        assertContradiction(frame(5, "'leave':[{'id':2,'reason':'died'}]"), "entity 2 leaves");
        assertContradiction(frame(5, "'enter':[" + imp(2).replace("imp", "orc") + "]"), "before its kind orc");
    }
}
