package sabot.engine;

/** Counts the turns since the combined energy loss of all tanks last passed a multiple of 10. */
final class InactivityCounter {
    static final double RESET_ENERGY_LOSS = 10;

    private double energyLost;
    private int inactiveTurnCount;

    void startRound() {
        inactiveTurnCount = 0;
    }

    void countTurn() {
        inactiveTurnCount++;
    }

    void recordEnergyLoss(double energy) {
        if (energy < 0) {
            return;
        }
        for (energyLost += energy; energyLost >= RESET_ENERGY_LOSS; energyLost -= RESET_ENERGY_LOSS) {
            inactiveTurnCount = 0;
        }
    }

    boolean exceedsTurnLimit(long turns) {
        return inactiveTurnCount > turns;
    }
}
