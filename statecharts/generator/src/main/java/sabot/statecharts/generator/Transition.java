package sabot.statecharts.generator;

/** A transition between two states. */
record Transition(StateNode source, StateNode target, TransitionLabel label) {
    /** Returns whether the transition is taken when its source, a composite state, reaches a final state. */
    boolean isCompletion() {
        return label.isUnconditional() && source.hasFinalState();
    }

    /** Returns whether the transition exits the innermost region that contains its source. */
    boolean leavesRegion() {
        return source.getSelfAndAncestors().stream()
                .filter(state -> state.kind == StateNode.Kind.REGION)
                .findFirst()
                .map(region -> !target.isWithin(region))
                .orElse(false);
    }

    String formatText() {
        String labelText = label.formatText();
        return source.name + " --> " + target.name + (labelText.isEmpty() ? "" : " : " + labelText);
    }
}
