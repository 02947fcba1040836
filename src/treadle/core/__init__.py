"""Events, the transition table, the folds and the results. Nothing here touches a store or a network."""
