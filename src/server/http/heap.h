/* Tunes malloc so that the server gives unused memory back to the system. */
#ifndef CARDRULES_SERVER_HTTP_HEAP_H
#define CARDRULES_SERVER_HTTP_HEAP_H

/* Makes large blocks go back to the system as they are freed, and the heap fit `ulimit -v`. Call it
 * before serving. */
void heap_init(void);

/* Gives back the memory of small blocks that have been freed. */
void heap_trim(void);

#endif
