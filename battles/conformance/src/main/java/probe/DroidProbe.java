package probe;

import robocode.Droid;

/** Exercises team messages as a droid, which has no radar. */
public class DroidProbe extends TeamMessageProbe implements Droid {}
