// What the library preloaded into compilers writes, and trace.cpp reads: one event after another,
// each a letter, an absolute path and a zero byte.
#pragma once

#define OFFCHECK_TRACE_VARIABLE "OFFCHECK_TRACE_FILE"

enum TraceEvent {
  kTraceRead = 'r',
  kTraceExecuted = 'x',
  kTraceWritten = 'w',
  kTraceFound = 'f',   // Looked up, and not opened.
  kTraceMissing = 'm', // Looked for in vain.
  kTraceListed = 'd',  // A folder whose entries were read.
  kTraceResolved = 'l' // A path whose symbolic links were followed by name.
};
