package my;

import sabot.statecharts.Machine;
import sabot.statecharts.State;

/**
 * The behaviour of {@link Guard}. Generated: edit the chart, not this file.
 */
public final class GuardChart extends Machine<Guard> {
    public int shots = 0;

    public GuardChart(Guard owner) {
        super(owner);
        add(new IdleState());
        add(new FightState());
        add("Fight", new AimState());
        add("Fight", new FireState());
    }

    private final class IdleState extends State<Guard> {
        IdleState() {
            super("Idle");
        }

        @Override
        protected void enter() {
            // Idle : enter / shots = 0
            shots = 0;
        }

        @Override
        protected String next() {
            // Idle --> Fight : [sees && energy > 2 * RESERVE] / print(1)
            if (owner().sees() && owner().energy() > 2 * Guard.RESERVE) {
                owner().print(1);
                return "Fight";
            }
            return STAY;
        }
    }

    private final class FightState extends State<Guard> {
        FightState() {
            super("Fight");
        }

        @Override
        protected String next() {
            // Fight --> Idle : [!sees || shots >= 3]
            if (!owner().sees() || shots >= 3) {
                return "Idle";
            }
            return STAY;
        }

        @Override
        protected void update() {
            // Fight : update / radar.turn(45 / 2)
            owner().radar.turn(45 / 2);
        }
    }

    private final class AimState extends State<Guard> {
        AimState() {
            super("Aim");
        }

        @Override
        protected String next() {
            // Aim --> Fire : [after(2)]
            if (after(2)) {
                return "Fire";
            }
            return STAY;
        }
    }

    private final class FireState extends State<Guard> {
        FireState() {
            super("Fire");
        }

        @Override
        protected String next() {
            // Fire --> Aim
            return "Aim";
        }

        @Override
        protected void update() {
            // Fire : update [energy > 1] / fire, shots++
            if (owner().energy() > 1) {
                owner().fire();
                shots++;
            }
        }

        @Override
        protected void exit() {
            // Fire : exit / print(2)
            owner().print(2);
        }
    }
}
