name: A tree of groups
type: scoring
