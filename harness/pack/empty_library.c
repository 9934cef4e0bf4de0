// Takes the place, in an archive, of a library that a tool is linked to and does not use.
extern int offcheck_defines_nothing;
