/* Settings in, daemon up, and down again on a signal. */
#include "server/api/assets.h"
#include "server/http/daemon.h"
#include "server/http/health.h"
#include "server/options.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/signalfd.h>

enum { EXIT_USAGE = 2 };

static int fail(int status, const struct complaint *why) {
    fprintf(stderr, "puzzled: %s\n", why->text);
    return status;
}

/* Blocks the signals before any thread starts, so that they arrive on the descriptor alone. */
static int open_stop_signals(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    return signalfd(-1, &signals, 0);
}

int main(int count, char **arguments) {
    struct options options;
    struct complaint why;
    if (!options_read(&options, machine_measure(""), arguments + (count > 0), &why)) {
        return fail(EXIT_USAGE, &why);
    }
    if (options.help) {
        options_print_help(stdout);
        return EXIT_SUCCESS;
    }
    if (options.version) {
        printf("puzzled %s\n", puzzled_version);
        return EXIT_SUCCESS;
    }
    signal(SIGPIPE, SIG_IGN);
    if (options.health) {
        return health_ask(&options.settings, &why) ? EXIT_SUCCESS : fail(EXIT_FAILURE, &why);
    }

    if (options.warning.text[0]) {
        fprintf(stderr, "puzzled: %s\n", options.warning.text);
    }
    int stop = open_stop_signals();
    struct daemon daemon;
    if (!daemon_start(&daemon, &options.settings, &why)) {
        return fail(EXIT_FAILURE, &why);
    }
    printf("listening on http://%s\n", daemon.address);
    fflush(stdout);
    daemon_serve(&daemon, stop);
    daemon_stop(&daemon);
    return EXIT_SUCCESS;
}
