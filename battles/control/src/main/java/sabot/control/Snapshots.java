package sabot.control;

import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import robocode.control.snapshot.BulletState;
import robocode.control.snapshot.IBulletSnapshot;
import robocode.control.snapshot.IDebugProperty;
import robocode.control.snapshot.IRobotSnapshot;
import robocode.control.snapshot.IScoreSnapshot;
import robocode.control.snapshot.ITurnSnapshot;
import robocode.control.snapshot.RobotState;

/**
 * Immutable implementations of the Control API's snapshots. Each component is named after the getter that it
 * implements.
 */
final class Snapshots {
    private static final int MAX_SHORT_NAME_LENGTH = 12;

    private Snapshots() {}

    record Turn(
            int getRound,
            int getTurn,
            int getTPS,
            List<IRobotSnapshot> robots,
            List<IBulletSnapshot> bullets,
            List<IScoreSnapshot> teamScores)
            implements ITurnSnapshot, Serializable {
        @Override
        public IRobotSnapshot[] getRobots() {
            return robots.toArray(IRobotSnapshot[]::new);
        }

        @Override
        public IBulletSnapshot[] getBullets() {
            return bullets.toArray(IBulletSnapshot[]::new);
        }

        @Override
        public IScoreSnapshot[] getIndexedTeamScores() {
            return teamScores.toArray(IScoreSnapshot[]::new);
        }

        @Override
        public IScoreSnapshot[] getSortedTeamScores() {
            return teamScores.reversed().stream()
                    .sorted(Comparator.reverseOrder())
                    .toArray(IScoreSnapshot[]::new);
        }
    }

    record Robot(
            String getName,
            String getTeamName,
            int getRobotIndex,
            int getTeamIndex,
            RobotState getState,
            double getX,
            double getY,
            double getBodyHeading,
            double getGunHeading,
            double getRadarHeading,
            double getVelocity,
            double getEnergy,
            double getGunHeat,
            int getBodyColor,
            int getGunColor,
            int getRadarColor,
            int getScanColor,
            boolean isDroid,
            boolean isSentryRobot,
            boolean isPaintRobot,
            List<IDebugProperty> properties,
            String getOutputStreamSnapshot,
            IScoreSnapshot getScoreSnapshot)
            implements IRobotSnapshot, Serializable {
        /** Returns the name without the package. */
        @Override
        public String getShortName() {
            return getName.substring(getName.lastIndexOf('.', findClassNameEnd(getName)) + 1);
        }

        /** Returns the short name with the class name truncated to twelve characters. */
        @Override
        public String getVeryShortName() {
            String shortName = getShortName();
            int end = findClassNameEnd(shortName);
            return end <= MAX_SHORT_NAME_LENGTH
                    ? shortName
                    : shortName.substring(0, MAX_SHORT_NAME_LENGTH) + "..." + shortName.substring(end);
        }

        private static int findClassNameEnd(String name) {
            int index = 0;
            while (index < name.length() && name.charAt(index) != ' ' && name.charAt(index) != '*') {
                index++;
            }
            return index;
        }

        @Override
        public int getContestantIndex() {
            return getTeamIndex >= 0 ? getTeamIndex : getRobotIndex;
        }

        @Override
        public boolean isPaintEnabled() {
            return false;
        }

        @Override
        public boolean isSGPaintEnabled() {
            return false;
        }

        @Override
        public IDebugProperty[] getDebugProperties() {
            return properties.toArray(IDebugProperty[]::new);
        }
    }

    record Property(String getKey, @Nullable String getValue) implements IDebugProperty, Serializable {}

    record Bullet(
            int getBulletId,
            int getOwnerIndex,
            int getVictimIndex,
            BulletState getState,
            double getPower,
            double getHeading,
            double getX,
            double getY,
            double getPaintX,
            double getPaintY,
            int getColor,
            int getFrame)
            implements IBulletSnapshot, Serializable {
        @Override
        public boolean isExplosion() {
            return getState == BulletState.EXPLODED;
        }

        @Override
        public int getExplosionImageIndex() {
            return isExplosion() ? 1 : 0;
        }
    }

    record ScoreSnapshot(
            String getName,
            double getTotalScore,
            double getTotalSurvivalScore,
            double getTotalLastSurvivorBonus,
            double getTotalBulletDamageScore,
            double getTotalBulletKillBonus,
            double getTotalRammingDamageScore,
            double getTotalRammingKillBonus,
            int getTotalFirsts,
            int getTotalSeconds,
            int getTotalThirds,
            double getCurrentScore,
            double getCurrentSurvivalScore,
            double getCurrentSurvivalBonus,
            double getCurrentBulletDamageScore,
            double getCurrentBulletKillBonus,
            double getCurrentRammingDamageScore,
            double getCurrentRammingKillBonus)
            implements IScoreSnapshot, Serializable {
        @Override
        @SuppressWarnings("ComparableType")
        public int compareTo(Object other) {
            return other instanceof IScoreSnapshot score
                    ? Double.compare(getTotalScore + getCurrentScore, score.getTotalScore() + score.getCurrentScore())
                    : 0;
        }
    }
}
