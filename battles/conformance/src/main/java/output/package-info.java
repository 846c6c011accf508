/** Robots that produce the output that snapshots and XML records contain, but that does not affect a trace. */
package output;
