/**
 * Robots that exercise edge cases of the API. Each hashes everything that it observes into a {@link probe.ObservationHash} and
 * derives its next action from the hash, so an event that is late, missing or different in one bit changes the trace.
 */
package probe;
