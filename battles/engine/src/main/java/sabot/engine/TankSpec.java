package sabot.engine;

import org.jspecify.annotations.Nullable;

/**
 * A tank's name, and the properties of its robot's type that affect the rules.
 *
 * @param name the name, unique in its battle
 * @param teamName the name of its team, unique in its battle; null if it has no team
 * @param className the robot's fully qualified class name
 * @param advanced whether the tank loses energy when it hits a wall
 * @param droid whether the tank has no radar and 20 extra energy
 * @param sentry whether the tank stays in the border, has 400 extra energy, and is excluded from scoring
 */
public record TankSpec(
        String name, @Nullable String teamName, String className, boolean advanced, boolean droid, boolean sentry) {}
