package sabot.lookahead;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import sabot.movement.Driver;
import sabot.movement.Ghost;
import sabot.tactics.Game;
import sabot.tactics.Minimax;
import sabot.tracking.Field;
import sabot.tracking.Point;

/**
 * Models dodging as a game. The robot selects a manoeuvre, which is simulated until the next bullet arrives. The enemy
 * then selects that bullet's firing angle, and the game continues with the next bullet. A move is the index of a
 * manoeuvre or of a firing angle.
 */
public final class DodgeGameTree implements Game<DodgeGameTree.GameState, Integer> {
    /** The simulated robot and its expected damage after {@code moveCount} moves. */
    public static final class GameState {
        final Ghost ghost;
        final long turn;
        final int moveCount;
        final double expectedDamage;

        GameState(Ghost ghost, long turn, int moveCount, double expectedDamage) {
            this.ghost = ghost;
            this.turn = turn;
            this.moveCount = moveCount;
            this.expectedDamage = expectedDamage;
        }
    }

    private static final Manoeuvre[] MANOEUVRES = Manoeuvre.values();
    private static final List<Integer> MANOEUVRE_INDEXES = createIndexes(MANOEUVRES.length);
    private static final List<Integer> FIRING_ANGLE_INDEXES = createIndexes(EnemyBullet.FIRING_ANGLE_COUNT);
    private static final int MAX_TURNS_PER_MOVE = 40;
    private static final double WALL_STICK_LENGTH = 120;
    private static final double WALL_MARGIN = 30;
    private static final double MAX_RETREAT_RADIANS = 0.7;

    /** The weight of each bullet relative to the one before, since the search runs again before it arrives. */
    private static final double DISCOUNT = 0.5;

    /** The penalty, in damage, at distance 0 from the enemy. It falls linearly to 0 at the orbit radius. */
    private static final double PROXIMITY_PENALTY = 4;

    private final Field field;
    private final Point enemyPosition;
    private final double radius;
    private final List<EnemyBullet> bullets;

    /** Creates the game for {@code bullets}, which must be sorted by arrival. */
    public DodgeGameTree(Field field, Point enemyPosition, double radius, List<EnemyBullet> bullets) {
        this.field = field;
        this.enemyPosition = enemyPosition;
        this.radius = radius;
        this.bullets = bullets;
    }

    /** Searches {@code bulletCount} bullets deep from {@code ghost} in {@code turn}. Requires at least one bullet. */
    public Manoeuvre findBestManoeuvre(Ghost ghost, long turn, int bulletCount) {
        return MANOEUVRES[new Minimax<>(this, 2 * bulletCount).bestMove(new GameState(ghost, turn, 0, 0))];
    }

    /** Returns the orbit heading at {@code from}, adjusted towards the radius and away from the walls. */
    public double computeHeading(Manoeuvre manoeuvre, Point from) {
        double retreatRadians = Math.max(
                -MAX_RETREAT_RADIANS, Math.min(MAX_RETREAT_RADIANS, 1 - from.distanceTo(enemyPosition) / radius));
        double heading = from.headingTo(enemyPosition) - manoeuvre.direction * (Math.PI / 2 + retreatRadians);
        return from.headingTo(field.confine(from.moved(heading, WALL_STICK_LENGTH), WALL_MARGIN));
    }

    @Override
    public boolean isOurTurn(GameState state) {
        return state.moveCount % 2 == 0;
    }

    @Override
    public List<Integer> moves(GameState state) {
        if (state.moveCount == 2 * bullets.size()) {
            return Collections.emptyList();
        }
        return isOurTurn(state) ? MANOEUVRE_INDEXES : FIRING_ANGLE_INDEXES;
    }

    @Override
    public GameState after(GameState state, Integer move) {
        int bulletIndex = state.moveCount / 2;
        EnemyBullet enemyBullet = bullets.get(bulletIndex);
        if (!isOurTurn(state)) {
            double expectedDamage =
                    Math.pow(DISCOUNT, bulletIndex) * enemyBullet.estimateDamage(move, state.ghost.position());
            return new GameState(state.ghost, state.turn, state.moveCount + 1, state.expectedDamage + expectedDamage);
        }
        Ghost ghost = state.ghost.copy();
        long turn = state.turn;
        for (; turn < state.turn + MAX_TURNS_PER_MOVE && !enemyBullet.hasReached(ghost.position(), turn); turn++) {
            simulateTurn(ghost, MANOEUVRES[move]);
        }
        return new GameState(ghost, turn, state.moveCount + 1, state.expectedDamage);
    }

    @Override
    public double value(GameState state) {
        double proximity = Math.max(0, 1 - state.ghost.position().distanceTo(enemyPosition) / radius);
        return -state.expectedDamage - PROXIMITY_PENALTY * proximity;
    }

    private void simulateTurn(Ghost ghost, Manoeuvre manoeuvre) {
        if (manoeuvre == Manoeuvre.BRAKE) {
            ghost.setAhead(0);
            ghost.setTurnRightRadians(0);
        } else {
            Driver.steer(ghost, computeHeading(manoeuvre, ghost.position()));
        }
        ghost.step();
    }

    private static List<Integer> createIndexes(int count) {
        List<Integer> indexes = new ArrayList<>();
        while (indexes.size() < count) {
            indexes.add(indexes.size());
        }
        return indexes;
    }
}
