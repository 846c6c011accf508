package sabot.movement;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import robocode.control.snapshot.RobotState;
import sabot.engine.Battle;
import sabot.engine.BattleRandom;
import sabot.engine.BattleSettings;
import sabot.engine.Tank;
import sabot.engine.TankSpec;
import sabot.tracking.Field;
import sabot.tracking.Point;

class GhostTest {
    private static final double[] EDGE_CASE_VALUES = {
        0, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.MAX_VALUE, 1e-7, Math.PI / 2, -Math.PI
    };

    @Property(seed = "11", tries = 1000)
    void matchesTheEngineBitForBit(@ForAll long seed) {
        Random random = new Random(seed);
        BattleSettings settings = BattleSettings.DEFAULT.withField(400 + random.nextInt(50), 400);
        TankSpec tankSpec = new TankSpec("tank", null, "Tank", false, false, false);
        Battle battle = new Battle(settings, List.of(tankSpec), List.of(), new BattleRandom(seed));
        Tank tank = battle.tanks().getFirst();
        battle.placeTanks();
        tank.setPose(tank.x(), tank.y(), random.nextBoolean() ? tank.heading() : random.nextInt(8) * Math.PI / 4);
        Field field = new Field(settings.width(), settings.height());
        Ghost ghost = new Ghost(field, new Point(tank.x(), tank.y()), tank.heading(), 0);

        boolean hasHitWall = false;
        for (int turn = 1; turn <= 300; turn++) {
            applyRandomCommand(random, tank, ghost);
            battle.playTurn();
            ghost = ghost.copy();
            ghost.step();
            String message = "turn " + turn;
            assertEquals(tank.x(), ghost.position().x, message);
            assertEquals(tank.y(), ghost.position().y, message);
            assertEquals(tank.heading(), ghost.headingRadians(), message);
            assertEquals(tank.velocity(), ghost.velocity(), message);
            assertEquals(tank.state() == RobotState.HIT_WALL, ghost.hitWall(), message);
            assertTrue(tank.isAlive());
            hasHitWall |= ghost.hitWall();
        }
        Statistics.collect(hasHitWall);
        Statistics.coverage(runs -> runs.check(true).percentage(percentage -> {
            return percentage > 50;
        }));
    }

    private static void applyRandomCommand(Random random, Tank tank, Ghost ghost) {
        switch (random.nextInt(40)) {
            case 0, 1, 2, 3 -> {
                tank.getCommands().distanceRemaining = generateValue(random, random.nextBoolean() ? 20 : 600);
                ghost.setAhead(tank.getCommands().distanceRemaining);
            }
            case 4, 5 -> {
                tank.getCommands().bodyTurnRemaining = generateValue(random, 2);
                ghost.setTurnRightRadians(tank.getCommands().bodyTurnRemaining);
            }
            case 6 -> {
                double limit = random.nextDouble(-20, 20);
                tank.getCommands().setMaxVelocity(limit);
                ghost.setMaxVelocity(limit);
            }
            case 7 -> {
                double limit = random.nextDouble(-0.3, 0.3);
                tank.getCommands().setMaxTurnRate(limit);
                ghost.setMaxTurnRateRadians(limit);
            }
            default -> {}
        }
    }

    private static double generateValue(Random random, int range) {
        return switch (random.nextInt(4)) {
            case 0 -> EDGE_CASE_VALUES[random.nextInt(EDGE_CASE_VALUES.length)];
            case 1 -> random.nextInt(-range, range);
            default -> random.nextDouble(-range, range);
        };
    }
}
