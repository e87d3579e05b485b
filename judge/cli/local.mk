# Commands that belong to no other list.
