/* Starts the real daemon ($PUZZLED) on loopback, and talks to it with libcurl or a bare socket. */
#pragma once

#include <curl/curl.h>
#include <stdbool.h>
#include <sys/types.h>

#define STRINGS(...) ((const char *const[]){__VA_ARGS__, NULL})

struct running {
    pid_t process;
    int port;
    FILE *log; /* its standard error */
    CURL *curl;
};

/* The daemon that the functions below talk to. */
extern struct running running;

/* `flags` may be NULL. */
void start_daemon(const char *const *flags);

/* The same with its standard error on `log`, and not in a temporary file. */
void start_daemon_with_log(const char *const *flags, FILE *log);

/* Sends SIGTERM, and requires exit status 0, which a sanitizer's finding would spoil. */
void stop_daemon(void);

/* Runs the program to its end. Returns its status, with what it printed in `output`. */
int run_program(const char *const *flags, char *output, size_t room);

struct question {
    const char *method, *target;
    const char *const *headers;
    const char *body;
    bool gzip, zstd; /* asked for, and undone */
};

/* Valid until the next. Requests share a connection while it stays open. */
struct received {
    long status; /* 0 if the transfer broke */
    const char *body;
    size_t length;
    bool reused_connection;
};

struct received fetch(struct question question);

static inline struct received get(const char *target) {
    return fetch((struct question){.target = target});
}

/* A header of the last reply, or "". */
const char *header(const char *name);

/* Waits until /metrics has this line. */
void await_metric(const char *line);

/* The value that /metrics now gives for a name, or -1. */
long metric(const char *name);

/* Connects, sends the text and returns the socket. */
int send_raw(const char *text);
int send_get(const char *target);

/* Closes the socket with a reset, so that the daemon knows that the client has left. */
void reset_connection(int link);

/* All that comes until the daemon closes; valid until the next call. Closes the socket. */
const char *read_to_end(int link);
