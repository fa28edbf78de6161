#include "server/http/quirks.h"

#include <string.h>

/* The target is const in name only: it lies in the connection's read buffer. */
void quirk_hide_query(const char *target) {
    char *query = strchr((char *)target, '?');
    if (query) {
        query[1] = '\0';
    }
}

/* In the read buffer a method of one letter or more and a separator stand before the target, so
 * only the method's last letter is sure to be there. */
bool quirk_may_be_head(const char *target) {
    return target[-2] == 'D';
}

void quirk_omit_last_chunk(struct MHD_Response *response) {
    MHD_set_response_options(response, MHD_RF_HTTP_1_0_COMPATIBLE_STRICT, MHD_RO_END);
}

void quirk_omit_length(struct MHD_Response *response) {
#if MHD_VERSION >= 0x01000000
    MHD_set_response_options(response, MHD_RF_HEAD_ONLY_RESPONSE, MHD_RO_END);
#else
    (void)response;
#endif
}

void quirk_report_close(int socket) {
    shutdown(socket, SHUT_RD);
}

/* Before it handles any event, the library visits each connection that has a timeout of its own. */
void quirk_suspend(struct MHD_Connection *connection) {
    MHD_set_connection_option(connection, MHD_CONNECTION_OPTION_TIMEOUT,
                              (unsigned)LIBRARY_TIMEOUT_SECONDS + 1);
    MHD_suspend_connection(connection);
}

void quirk_end_suspensions(struct MHD_Connection *connection) {
    MHD_set_connection_option(connection, MHD_CONNECTION_OPTION_TIMEOUT,
                              (unsigned)LIBRARY_TIMEOUT_SECONDS);
}
