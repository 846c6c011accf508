package sabot.engine;

import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.BulletMissedEvent;
import robocode.HitByBulletEvent;
import robocode.Rules;
import robocode.control.snapshot.BulletState;

/** Fires and moves bullets, and resolves their collisions: walls first, then tanks, then other bullets. */
final class BulletPhysics {
    private static final int BULLET_RADIUS = 3;
    /** An upper bound on the distance that a bullet moves in one turn, in pixels. */
    private static final double MAX_STEP_LENGTH = 21;

    private final Battle battle;
    private final BattleSettings settings;
    private final LazyShuffle tankShuffle;
    private final LazyShuffle bulletShuffle;
    private Bullet[] bullets = new Bullet[16];
    private Bullet[] bulletsAtTurnStart = new Bullet[bullets.length];
    private int[] order = new int[bullets.length];
    private int bulletCount;

    BulletPhysics(Battle battle) {
        this.battle = battle;
        settings = battle.settings();
        tankShuffle = new LazyShuffle(battle.random);
        bulletShuffle = new LazyShuffle(battle.random);
    }

    List<Bullet> getBullets() {
        return List.of(Arrays.copyOf(bullets, bulletCount));
    }

    void add(Bullet bullet) {
        if (bulletCount == bullets.length) {
            bullets = Arrays.copyOf(bullets, 2 * bulletCount);
        }
        bullets[bulletCount++] = bullet;
    }

    void clear() {
        bulletCount = 0;
    }

    void fire(Tank tank, BulletCommand command) {
        if (command.fired || tank.gunHeat > 0 || tank.energy == 0) {
            return;
        }
        command.fired = true;
        double power = BulletCommand.clampPower(command.power, tank.energy);
        tank.loseEnergy(power);
        tank.gunHeat += Rules.getGunHeat(power);
        boolean assisted = tank.radar.sweptAlignedWithGun && !Double.isNaN(command.assistedHeading);
        Bullet bullet =
                new Bullet(tank, command, power, tank.x, tank.y, assisted ? command.assistedHeading : tank.gunHeading);
        add(bullet);
        battle.listener.onBulletFired(bullet);
    }

    void updateAll() {
        int startCount = bulletCount;
        if (order.length < startCount) {
            order = new int[bullets.length];
            bulletsAtTurnStart = new Bullet[bullets.length];
        }
        System.arraycopy(bullets, 0, bulletsAtTurnStart, 0, startCount);
        battle.random.shuffle(order, startCount);
        for (int i = 0; i < startCount; i++) {
            updateBullet(bulletsAtTurnStart[order[i]]);
        }
    }

    private void updateBullet(Bullet bullet) {
        tankShuffle.startSearch(battle.tanks.length);
        bulletShuffle.startSearch(bulletCount);
        boolean visible = bullet.advanceFrame();
        if (bullet.isFlying()) {
            bullet.move();
            if (isAtWall(bullet)) {
                bullet.explode(BulletState.HIT_WALL);
                bullet.owner.sendEvent(new BulletMissedEvent(bullet.toOwnerView()));
            } else if (findTanksHit(bullet)) {
                handleTankHit(bullet, battle.tanks[tankShuffle.getMatch(0)]);
            } else if (findBulletsHit(bullet)) {
                handleBulletHit(bullet, bullets[bulletShuffle.getMatch(0)]);
            }
        }
        bullet.reportToOwner();
        if (!visible) {
            remove(bullet);
        }
    }

    private void remove(Bullet bullet) {
        int index = Arrays.asList(bullets).indexOf(bullet);
        System.arraycopy(bullets, index + 1, bullets, index, --bulletCount - index);
    }

    private boolean isAtWall(Bullet bullet) {
        return bullet.x - BULLET_RADIUS <= 0
                || bullet.y - BULLET_RADIUS <= 0
                || bullet.x + BULLET_RADIUS >= settings.width()
                || bullet.y + BULLET_RADIUS >= settings.height();
    }

    private boolean findTanksHit(Bullet bullet) {
        for (Tank tank : battle.tanks) {
            if (tank != bullet.owner && intersectsBox(bullet, tank.boundingBox) && tank.isAlive()) {
                tankShuffle.addMatch(tank.index());
            }
        }
        return tankShuffle.sortMatches() > 0;
    }

    private static boolean intersectsBox(Bullet bullet, Rectangle2D.Float box) {
        boolean outOfRange = Math.abs(bullet.x - box.x - Tank.HALF_SIZE) > Tank.HALF_SIZE + MAX_STEP_LENGTH
                || Math.abs(bullet.y - box.y - Tank.HALF_SIZE) > Tank.HALF_SIZE + MAX_STEP_LENGTH;
        return !outOfRange && box.intersectsLine(bullet.fromX, bullet.fromY, bullet.toX, bullet.toY);
    }

    private boolean findBulletsHit(Bullet bullet) {
        for (int i = 0; i < bulletCount; i++) {
            Bullet other = bullets[i];
            if (other.owner != bullet.owner && other.isFlying() && pathsIntersect(other, bullet)) {
                boolean involvesSentry =
                        bullet.owner.spec().sentry() || other.owner.spec().sentry();
                if (!(involvesSentry && settings.isInSafeZone(bullet.x, bullet.y))) {
                    bulletShuffle.addMatch(i);
                }
            }
        }
        return bulletShuffle.sortMatches() > 0;
    }

    /** There is no early exit by distance: as in classic, rounding lets distant collinear paths intersect. */
    private static boolean pathsIntersect(Bullet a, Bullet b) {
        double ax = a.toX - a.fromX;
        double ay = a.toY - a.fromY;
        double bx = b.toX - b.fromX;
        double by = b.toY - b.fromY;
        double startOffsetX = a.fromX - b.fromX;
        double startOffsetY = a.fromY - b.fromY;
        double determinant = by * ax - bx * ay;
        return isQuotientInUnitInterval(bx * startOffsetY - by * startOffsetX, determinant)
                && isQuotientInUnitInterval(ax * startOffsetY - ay * startOffsetX, determinant);
    }

    private static boolean isQuotientInUnitInterval(double dividend, double divisor) {
        if (Math.abs(dividend) > 2 * Math.abs(divisor)) {
            return false;
        }
        double quotient = dividend / divisor;
        return quotient >= 0 && quotient <= 1;
    }

    private void handleTankHit(Bullet bullet, Tank victim) {
        Tank shooter = bullet.owner;
        bullet.explode(BulletState.HIT_VICTIM);
        bullet.victim = victim;
        boolean dealsNoDamage =
                shooter.spec().sentry() && (victim.spec().sentry() || settings.isInSafeZone(bullet.x, bullet.y));
        double damage = dealsNoDamage ? 0 : Rules.getBulletDamage(bullet.power);

        double effectiveDamage = Math.min(damage, victim.energy);
        battle.listener.onBulletHit(bullet, victim, effectiveDamage);
        RoundScorer.scoreBulletHit(shooter, victim, effectiveDamage);
        victim.loseEnergy(damage);
        if (victim.energy <= 0) {
            victim.kill();
            RoundScorer.scoreBulletKill(shooter, victim);
        }
        if (!victim.spec().sentry()) {
            shooter.gainEnergy(Rules.getBulletHitBonus(bullet.power));
        }
        victim.sendEvent(new HitByBulletEvent(
                Angles.normalizeRelative(bullet.heading + Math.PI - victim.heading), bullet.toOpponentView()));
        shooter.sendEvent(new BulletHitEvent(shooter.getVisibleName(victim), victim.energy, bullet.toOwnerView()));
        bullet.attachTo(victim);
    }

    private static void handleBulletHit(Bullet bullet, Bullet other) {
        for (Bullet collided : List.of(bullet, other)) {
            collided.explode(BulletState.HIT_BULLET);
            collided.undoLastMove();
        }
        bullet.owner.sendEvent(new BulletHitBulletEvent(bullet.toOwnerView(), other.toOpponentView()));
        other.owner.sendEvent(new BulletHitBulletEvent(other.toOwnerView(), bullet.toOpponentView()));
    }
}
