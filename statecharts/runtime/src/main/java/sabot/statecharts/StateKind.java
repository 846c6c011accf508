package sabot.statecharts;

/** The role of a node in a machine's state tree. */
enum StateKind {
    STATE,
    REGION,
    CHOICE,
    FINAL,
    SHALLOW_HISTORY,
    DEEP_HISTORY
}
