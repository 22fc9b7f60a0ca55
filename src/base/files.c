#include "base/files.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>

/* The name is claimed first, so that no file is ever overwritten. */
bool files_write_new(const char *path, const char *text, GError **error)
{
    int claim = g_open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (claim < 0) {
        return error_false(error, "%s: %s", path,
                           errno == EEXIST ? "the file exists; choose another name"
                                           : g_strerror(errno));
    }
    g_close(claim, NULL);
    if (!g_file_set_contents(path, text, -1, error)) {
        g_unlink(path);
        return false;
    }
    return true;
}
