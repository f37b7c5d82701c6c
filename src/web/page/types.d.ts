// The types that nearly every module uses, and so need no import.
type Attributes = import("./dom.js").Attributes;
type Caller = import("../api/caller.js").Caller;
type Child = import("./dom.js").Child;
type Table = import("./table.js").Table;
