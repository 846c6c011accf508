package sabot.tracking;

/** The targeting methods that do not learn, which most robots use. */
public enum SimpleTargeting {
    /** Aims at the target's position. */
    HEAD_ON,
    /** Leads the target by its lateral velocity, ignoring walls. */
    LATERAL,
    /** Assumes that the target keeps its heading and velocity, within the walls. */
    LINEAR,
    /** Assumes that the target keeps its turn rate and velocity, within the walls. */
    CIRCULAR,
    /** Leads the target by its mean lateral velocity over the last 25 sightings. */
    AVERAGED;

    /** Returns the guess factor at which this method, aiming from {@link Wave#aimOrigin}, fires {@code wave}. */
    public double computeGuessFactor(Wave wave) {
        Sighting target = wave.target;
        if (this == LINEAR || this == CIRCULAR) {
            double turnRate = this == LINEAR ? 0 : target.turnRateRadians;
            Course course = Predictors.createConstantCourse(target, wave.field, turnRate, target.velocity);
            Point intercept = course.intercept(wave.aimOrigin, wave.firingTurn, wave.speed);
            return wave.toGuessFactor(wave.aimOrigin.headingTo(intercept));
        }
        double headOnGuessFactor = wave.toGuessFactor(wave.aimOrigin.headingTo(target.position));
        if (this == HEAD_ON) {
            return headOnGuessFactor;
        }
        return headOnGuessFactor
                + wave.getFeature(this == LATERAL ? TargetFeature.LATERAL_SPEED : TargetFeature.DISPLACEMENT_LAST_25);
    }
}
