package sabot.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import robocode.Event;
import sabot.engine.Score;
import sabot.engine.Tank;
import sabot.host.HostedRobot;
import sabot.host.RobotConfig;
import sabot.sandbox.runtime.RobotCode;

/**
 * A tank in a scenario. Angles are in degrees, clockwise from north, and distances in battlefield units. A value that
 * is set before the first step applies at the start of every round; one that is set later takes effect at once. Reading
 * any value starts the scenario. Not thread-safe.
 *
 * @param <A> the subclass, for method chaining
 */
public abstract sealed class TestTank<A extends TestTank<A>> permits Dummy, RobotTank {
    final RobotConfig robotConfig;
    final @Nullable RobotCode localCode;

    private final Scenario scenario;
    private final List<Consumer<Tank>> initializers = new ArrayList<>();
    private final List<Event> events = new ArrayList<>();
    private int eventsBeforeThisTurn;
    private @Nullable Tank tank;

    TestTank(Scenario scenario, RobotConfig robotConfig, @Nullable RobotCode localCode) {
        this.scenario = scenario;
        this.robotConfig = robotConfig;
        this.localCode = localCode;
    }

    /** Sets the position, and the heading of body, gun and radar. Without this call the tank starts at random. */
    public final A at(double x, double y, double headingDegrees) {
        return applyChange(engineTank -> engineTank.setPose(x, y, Math.toRadians(headingDegrees)));
    }

    /** Sets the absolute gun and radar headings. Call it after {@link #at}. */
    public final A aiming(double gunDegrees, double radarDegrees) {
        return applyChange(engineTank ->
                engineTank.setGunAndRadarHeadings(Math.toRadians(gunDegrees), Math.toRadians(radarDegrees)));
    }

    /** Sets the velocity in units per turn, from -8 to 8. */
    public final A withVelocity(double velocity) {
        return applyChange(engineTank ->
                engineTank.setVelocityEnergyAndGunHeat(velocity, engineTank.energy(), engineTank.gunHeat()));
    }

    /** Sets the energy. A robot starts a round with 100 by default. */
    public final A withEnergy(double energy) {
        return applyChange(engineTank ->
                engineTank.setVelocityEnergyAndGunHeat(engineTank.velocity(), energy, engineTank.gunHeat()));
    }

    /** Sets the gun heat. The default at the start of a round is 3, which cools to 0 in 30 turns. */
    public final A withGunHeat(double heat) {
        return applyChange(
                engineTank -> engineTank.setVelocityEnergyAndGunHeat(engineTank.velocity(), engineTank.energy(), heat));
    }

    /** Returns the distance of the tank's centre from the left wall. */
    public final double x() {
        return tank().x();
    }

    /** Returns the distance of the tank's centre from the bottom wall. */
    public final double y() {
        return tank().y();
    }

    /** Returns the body heading in degrees, from 0 to 360. */
    public final double heading() {
        return Math.toDegrees(tank().heading());
    }

    /** Returns the gun heading in degrees, from 0 to 360. */
    public final double gunHeading() {
        return Math.toDegrees(tank().gunHeading());
    }

    /** Returns the radar heading in degrees, from 0 to 360. */
    public final double radarHeading() {
        return Math.toDegrees(tank().radarHeading());
    }

    /** Returns the velocity in units per turn, negative when the tank moves backwards. */
    public final double velocity() {
        return tank().velocity();
    }

    /** Returns the energy, which is 0 for a disabled or dead tank. */
    public final double energy() {
        return tank().energy();
    }

    /** Returns the gun heat. The gun can fire when it is 0. */
    public final double gunHeat() {
        return tank().gunHeat();
    }

    /** Returns whether the tank is alive in the current round. */
    public final boolean isAlive() {
        return tank().isAlive();
    }

    /** Returns the distance between the two tanks' centres. */
    public final double distanceTo(TestTank<?> other) {
        return Math.hypot(other.x() - x(), other.y() - y());
    }

    /** Returns the events of class {@code type} that this tank has received in the current round, oldest first. */
    public final <E extends Event> List<E> events(Class<E> type) {
        return filterByType(type, events);
    }

    /** Returns the events of class {@code type} that this tank received in the latest turn. */
    public final <E extends Event> List<E> latestEvents(Class<E> type) {
        return filterByType(type, events.subList(eventsBeforeThisTurn, events.size()));
    }

    /** Returns the total score of the rounds that have been decided. */
    public final Score score() {
        return tank().getStatistics().getTotalScore();
    }

    /** Returns this tank's share of all tanks' total score, from 0 to 1; NaN while that total is 0. */
    public final double scoreShare() {
        return score().total()
                / scenario.battle().standings().stream()
                        .mapToDouble(standing -> standing.score().total())
                        .sum();
    }

    /** Returns the engine's tank, and starts the scenario if necessary. */
    public final Tank tank() {
        scenario.battle();
        return Objects.requireNonNull(tank);
    }

    /** Returns the tank's name and current state on one line. */
    String describeState() {
        return String.format(
                Locale.ROOT,
                "%s%s: x=%.2f y=%.2f heading=%.2f gunHeading=%.2f radarHeading=%.2f velocity=%.2f energy=%.2f gunHeat=%.2f",
                tank().name(),
                isAlive() ? "" : " (dead)",
                x(),
                y(),
                heading(),
                gunHeading(),
                radarHeading(),
                velocity(),
                energy(),
                gunHeat());
    }

    abstract A self();

    /** Connects this object to its robot. Called once, after the battle has been created. */
    abstract void attach(HostedRobot hosted);

    final A applyChange(Consumer<Tank> change) {
        if (tank == null) {
            initializers.add(change);
        } else {
            change.accept(tank);
        }
        return self();
    }

    final void prepareRound(Tank placedTank) {
        tank = placedTank;
        events.clear();
        eventsBeforeThisTurn = 0;
        initializers.forEach(change -> change.accept(placedTank));
    }

    final void prepareTurn() {
        eventsBeforeThisTurn = events.size();
    }

    final void recordEvent(Event event) {
        events.add(event);
    }

    private static <E extends Event> List<E> filterByType(Class<E> type, List<Event> events) {
        return events.stream().filter(type::isInstance).map(type::cast).toList();
    }
}
