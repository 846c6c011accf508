package sabot.tracking;

/**
 * Intersects the annulus that a wave sweeps in one turn with a robot's bounding box. Coordinates are relative to the
 * wave's origin.
 */
final class PreciseIntersection {
    private static final double HALF_SIZE = Field.TANK_HALF_SIZE;

    private final double sinBearing;
    private final double cosBearing;
    private final double maxEscapeAngleRadians;

    PreciseIntersection(double bearingRadians, double maxEscapeAngleRadians) {
        sinBearing = Math.sin(bearingRadians);
        cosBearing = Math.cos(bearingRadians);
        this.maxEscapeAngleRadians = maxEscapeAngleRadians;
    }

    /** Extends {@code range} by the guess factors of the intersection with the box centred at ({@code x}, {@code y}). */
    void addTo(GuessFactorRange range, double x, double y, double innerRadius, double outerRadius) {
        // Tangents have the same order as their angles, so only the two extremes need an arctangent.
        GuessFactorRange tangents = new GuessFactorRange();
        for (int xSign = -1; xSign <= 1; xSign += 2) {
            for (int ySign = -1; ySign <= 1; ySign += 2) {
                double cornerX = x + xSign * HALF_SIZE;
                double cornerY = y + ySign * HALF_SIZE;
                double squaredDistance = cornerX * cornerX + cornerY * cornerY;
                if (squaredDistance >= innerRadius * innerRadius && squaredDistance <= outerRadius * outerRadius) {
                    addTangent(cornerX, cornerY, tangents);
                }
                // The four iterations also enumerate two pairs of edges for each of the two circles.
                double radius = ySign < 0 ? innerRadius : outerRadius;
                addEdgeCrossings(radius, cornerX, y + xSign * HALF_SIZE, x, y, tangents);
            }
        }
        if (!tangents.isEmpty()) {
            range.include(Math.atan(tangents.getMin()) / maxEscapeAngleRadians);
            range.include(Math.atan(tangents.getMax()) / maxEscapeAngleRadians);
        }
    }

    /** Adds the points where a circle crosses the box's vertical edge at {@code edgeX} and horizontal edge at {@code edgeY}. */
    private void addEdgeCrossings(
            double radius, double edgeX, double edgeY, double x, double y, GuessFactorRange tangents) {
        double crossingY = Math.sqrt(radius * radius - edgeX * edgeX);
        double crossingX = Math.sqrt(radius * radius - edgeY * edgeY);
        for (int sign = -1; sign <= 1; sign += 2) {
            if (Math.abs(sign * crossingY - y) <= HALF_SIZE) {
                addTangent(edgeX, sign * crossingY, tangents);
            }
            if (Math.abs(sign * crossingX - x) <= HALF_SIZE) {
                addTangent(sign * crossingX, edgeY, tangents);
            }
        }
    }

    /** Adds the tangent of the angle between the wave's bearing and the point ({@code x}, {@code y}). */
    private void addTangent(double x, double y, GuessFactorRange tangents) {
        tangents.include((x * cosBearing - y * sinBearing) / Math.max(1e-6, x * sinBearing + y * cosBearing));
    }
}
