package dev.warhost.sim.field;

import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.rules.Climate;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.state.Timers;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The time of day and the weather, as they are now. Everybody knows them. */
public final class Sky {
    /** The period and the weather of a battle that has no climate. */
    public static final int NONE = -1;

    private static final Climate.Period BROAD_DAY = new Climate.Period("day", 0, 100, 100);
    private static final Climate.Weather FAIR = new Climate.Weather("clear", "clear", 100, 0, CellKind.NONE, 0);

    private final @Nullable Climate climate;
    private final Watchers watchers;
    private final IntConsumer weatherChanged;
    private int period = NONE;
    private int weather = NONE;
    private int version;

    /** @param weatherChanged is given the former weather */
    Sky(@Nullable Climate climate, GameTime time, Timers timers, Watchers watchers, IntConsumer weatherChanged) {
        this.climate = climate;
        this.watchers = watchers;
        this.weatherChanged = weatherChanged;
        if (climate != null) {
            period = new Spells(climate.day(), Timers.Purpose.PERIOD, time, timers).start(this::setPeriod);
            weather = new Spells(climate.forecast(), Timers.Purpose.WEATHER, time, timers).start(this::setWeather);
        }
    }

    /** An index into the climate's periods. */
    public int period() {
        return period;
    }

    /** An index into the climate's weathers. */
    public int weather() {
        return weather;
    }

    /** Changes with either. */
    public int version() {
        return version;
    }

    /** How far units see, against their own figure. The product of period and weather is rounded down. */
    public int sightPercent() {
        return periodNow().sightPercent() * weatherNow().sightPercent() / 100;
    }

    /** How far they see what stands in light. */
    public int litSightPercent() {
        return periodNow().litSightPercent() * weatherNow().sightPercent() / 100;
    }

    Climate.Weather weatherNow() {
        return climate == null ? FAIR : climate.weathers().get(weather);
    }

    void setWeather(int next) {
        int former = weather;
        if (next != former) {
            weather = next;
            announce();
            weatherChanged.accept(former);
        }
    }

    void traverse(StateSink sink) {
        sink.section("sky");
        period = sink.value("period", period);
        weather = sink.value("weather", weather);
        if (sink.isLoading()) {
            announce();
        }
    }

    private Climate.Period periodNow() {
        return climate == null ? BROAD_DAY : climate.periods().get(period);
    }

    private void setPeriod(int next) {
        if (next != period) {
            period = next;
            announce();
        }
    }

    private void announce() {
        version++;
        watchers.skyChanged();
    }
}
