#include "staging.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#define MOST_LINKS 40 /* as in Linux */

char *path_follow_links(const char *path)
{
    char *end = g_strdup(path);

    for (int i = 0; i < MOST_LINKS; i++) {
        g_autofree char *next = g_file_read_link(end, NULL);

        if (!next)
            break;

        g_autofree char *folder = g_path_get_dirname(end);

        g_free(end);
        end = g_path_is_absolute(next) ? g_strdup(next) : g_build_filename(folder, next, NULL);
    }
    return end;
}

char *path_beside(const char *path, const char *tag)
{
    g_autofree char *folder = g_path_get_dirname(path);

    return g_strconcat(folder, "/.kyebox-", tag, NULL);
}

gboolean path_exists(const char *path)
{
    struct stat status;

    return lstat(path, &status) == 0;
}

static const char *explain(int code)
{
    switch (code) {
    case ENOSPC:
    case EDQUOT:
        return _("the disk is full");
    case ENOENT:
    case ENOTDIR:
        return _("its folder does not exist");
    case EACCES:
    case EPERM:
    case EROFS:
        return _("its folder is read-only");
    default:
        return g_strerror(code);
    }
}

gboolean path_fail(GError **error)
{
    int code = errno;

    g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(code), explain(code));
    return FALSE;
}

/* Renaming over it would work, so the file's own permissions have to be checked. */
gboolean path_check_replaceable(const char *path, GError **error)
{
    struct stat status;
    const char *cause = NULL;

    if (stat(path, &status) != 0)
        return errno == ENOENT || path_fail(error);
    if (!S_ISREG(status.st_mode))
        cause = _("something that is not an ordinary file has that name");
    else if (!(status.st_mode & 0222) || access(path, W_OK) != 0)
        cause = _("the file is read-only");
    if (cause)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_READ_ONLY, cause);
    return !cause;
}

static gboolean write_all(int descriptor, GBytes *bytes)
{
    gsize left = 0;
    const char *next = g_bytes_get_data(bytes, &left);

    while (left > 0) {
        gssize written = write(descriptor, next, left);

        if (written < 0 && errno != EINTR)
            return FALSE;
        next += MAX(written, 0);
        left -= MAX(written, 0);
    }
    return TRUE;
}

/* Only root may give a file away, but anyone may give it to one of their own groups. */
static gboolean copy_ownership(int descriptor, const struct stat *model)
{
    return fchown(descriptor, model->st_uid, model->st_gid) == 0 ||
           fchown(descriptor, (uid_t)-1, model->st_gid) == 0;
}

gboolean path_create(const char *path, GBytes *bytes, const char *model, GError **error)
{
    struct stat old;
    gboolean has_model = model && stat(model, &old) == 0;
    mode_t mode = has_model ? old.st_mode & 0777 : 0666;
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);

    if (descriptor < 0)
        return path_fail(error);
    if (has_model) {
        copy_ownership(descriptor, &old);
        fchmod(descriptor, mode); /* which the umask may have trimmed */
    }

    /* EINVAL is from a file system that can't flush. */
    gboolean is_written =
        (write_all(descriptor, bytes) && (fsync(descriptor) == 0 || errno == EINVAL)) ||
        path_fail(error);

    if (close(descriptor) != 0 && is_written)
        is_written = path_fail(error);
    if (!is_written)
        unlink(path);
    return is_written;
}

gboolean path_rename(const char *from, const char *to, GError **error)
{
    return rename(from, to) == 0 || path_fail(error);
}

void path_sync_folder(const char *folder)
{
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}
