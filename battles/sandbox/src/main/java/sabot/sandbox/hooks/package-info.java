/**
 * The methods and classes that instrumented code uses in place of the JDK's, as {@code allow-list.txt} assigns them.
 * They are public so that instrumented code can link to them; a direct reference from a robot is forbidden. A hook that
 * replaces a library method has that method's name. A robot can call every public or protected method of a class that
 * it may extend, so such a class adds none to those of the original.
 */
package sabot.sandbox.hooks;
