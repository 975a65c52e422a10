package dev.warhost.protocol.client;

import static java.util.Objects.requireNonNullElse;

import dev.warhost.protocol.message.Frame.CellEnter;
import dev.warhost.protocol.message.Frame.Details;
import dev.warhost.protocol.message.Frame.LightEnter;
import dev.warhost.protocol.message.Frame.PropEnter;
import dev.warhost.protocol.message.Frame.UnitEnter;
import dev.warhost.protocol.message.Frame.Update;
import dev.warhost.protocol.message.ServerMessage.KindInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One entity's enter, with the updates since. */
interface Track {
    void apply(Update update, int tick);

    /** An {@link Entity}, a {@link Prop}, a {@link CellEffect} or a {@link Light}; null for a type from a later release. */
    @Nullable
    Record at(int tick);

    private static <T> @Nullable T latest(@Nullable T news, @Nullable T old) {
        return news != null ? news : old;
    }

    final class OfUnit implements Track {
        private final UnitEnter enter;
        private final KindInfo kind;
        private Course course;
        private int health;
        private String team;
        private @Nullable String owner;
        private Details details;

        OfUnit(UnitEnter enter, KindInfo kind, int tick) {
            this.enter = enter;
            this.kind = kind;
            course = new Course(tick, enter.x(), enter.y(), enter.velocityX(), enter.velocityY());
            health = enter.health();
            team = enter.team();
            owner = enter.owner();
            details = enter.details();
        }

        @Override
        public void apply(Update update, int tick) {
            course = course.after(update, tick);
            health = requireNonNullElse(update.health(), health);
            if (update.team() != null) {
                team = update.team();
                owner = null;
                details = new Details(details.statuses(), details.inside(), null, null, null, null, details.members());
            }
            Details news = update.details();
            details = new Details(
                    latest(news.statuses(), details.statuses()),
                    latest(news.inside(), details.inside()),
                    latest(news.energy(), details.energy()),
                    latest(news.cooldowns(), details.cooldowns()),
                    latest(news.actions(), details.actions()),
                    latest(news.moves(), details.moves()),
                    latest(news.members(), details.members()));
        }

        @Override
        public Entity at(int tick) {
            return new Entity(
                    enter.id(),
                    "unit",
                    kind.name(),
                    team,
                    course.xAt(tick),
                    course.yAt(tick),
                    health,
                    requireNonNullElse(enter.maxHealth(), kind.health()),
                    details.members(),
                    requireNonNullElse(enter.radius(), kind.radius()),
                    enter.ref(),
                    enter.data(),
                    owner,
                    requireNonNullElse(details.statuses(), List.of()),
                    requireNonNullElse(details.inside(), 0) == 0 ? null : details.inside(),
                    details.energy(),
                    requireNonNullElse(details.cooldowns(), List.of()),
                    details.actions(),
                    details.moves());
        }
    }

    final class OfProp implements Track {
        private Prop prop;

        OfProp(PropEnter enter) {
            prop = new Prop(
                    enter.id(), enter.kind(), enter.x(), enter.y(), enter.health(), enter.padding(), enter.open());
        }

        @Override
        public void apply(Update update, int tick) {
            prop = new Prop(
                    prop.id(),
                    prop.kind(),
                    prop.x(),
                    prop.y(),
                    latest(update.health(), prop.health()),
                    requireNonNullElse(update.padding(), prop.padding()),
                    latest(update.open(), prop.open()));
        }

        @Override
        public Prop at(int tick) {
            return prop;
        }
    }

    final class OfCell implements Track {
        private CellEffect cell;

        OfCell(CellEnter enter) {
            cell = new CellEffect(enter.id(), enter.kind(), enter.x(), enter.y());
        }

        @Override
        public void apply(Update update, int tick) {
            cell = new CellEffect(cell.id(), requireNonNullElse(update.kind(), cell.kind()), cell.x(), cell.y());
        }

        @Override
        public CellEffect at(int tick) {
            return cell;
        }
    }

    final class OfLight implements Track {
        private final LightEnter enter;
        private Course course;
        private String kind;
        private boolean baked;

        OfLight(LightEnter enter, int tick) {
            this.enter = enter;
            course = new Course(tick, enter.x(), enter.y(), enter.velocityX(), enter.velocityY());
            kind = enter.kind();
            baked = enter.baked();
        }

        @Override
        public void apply(Update update, int tick) {
            course = course.after(update, tick);
            kind = requireNonNullElse(update.kind(), kind);
            baked = requireNonNullElse(update.baked(), baked);
        }

        @Override
        public Light at(int tick) {
            return new Light(enter.id(), kind, course.xAt(tick), course.yAt(tick), enter.source(), baked);
        }
    }

    /** It is not shown, but updates and a leave name it. */
    final class OfUnknown implements Track {
        @Override
        public void apply(Update update, int tick) {}

        @Override
        public @Nullable Record at(int tick) {
            return null;
        }
    }
}
