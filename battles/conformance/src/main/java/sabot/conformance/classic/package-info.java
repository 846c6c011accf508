/** Classes that run in classic's subprocess. They may depend only on the JDK and robocode.api. */
package sabot.conformance.classic;
