package probe;

import robocode.BorderSentry;

/** Moves randomly as a border sentry, so that it reaches the edges of its permitted area. */
public class SentryProbe extends Probe implements BorderSentry {}
