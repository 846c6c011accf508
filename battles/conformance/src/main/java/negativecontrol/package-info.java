/** Negative controls: robots with a known fault, which show that a check can fail. */
package negativecontrol;
