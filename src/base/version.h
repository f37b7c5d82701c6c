#ifndef CARDRULES_BASE_VERSION_H
#define CARDRULES_BASE_VERSION_H

/* The Makefile reads it from here, and a test holds openapi.yaml to it. */
#define CARDRULES_VERSION "2.0.0"

#endif
