/* Transcripts pin a bot's behaviour: seeded games written as text, so that a change shows in a
 * diff. */
#ifndef CARDRULES_TESTS_TRANSCRIPT_H
#define CARDRULES_TESTS_TRANSCRIPT_H

/* Fails, quoting the first line that differs, unless tests/transcripts/NAME.txt holds exactly this
 * text. With UPDATE_TRANSCRIPTS=1 in the environment it rewrites the file instead. The tests run
 * from the top of the repository. */
void expect_transcript(const char *name, const char *text);

#endif
