#include "gpu.h"

#include <unistd.h>

/* These offer a render node, but what draws through it is most often the processor. */
static const char *const virtual_drivers[] = {"virtio-pci",  "virtio-mmio", "virtio_gpu", "vmwgfx",
                                              "vboxvideo",   "qxl",         "vkms",       "vgem",
                                              "faux_driver", NULL};

static gboolean is_real(const char *root, const char *node)
{
    g_autofree char *device = g_build_filename(root, "dev/dri", node, NULL);
    g_autofree char *link = g_build_filename(root, "sys/class/drm", node, "device/driver", NULL);
    g_autofree char *target = g_file_read_link(link, NULL);
    g_autofree char *driver = target ? g_path_get_basename(target) : NULL;

    return driver && !g_strv_contains(virtual_drivers, driver) && access(device, R_OK | W_OK) == 0;
}

/* A card without a render node is only a frame buffer. */
gboolean kb_has_gpu(const char *root)
{
    g_autofree char *nvidia = g_build_filename(root, "dev/nvidiactl", NULL);
    g_autofree char *folder = g_build_filename(root, "dev/dri", NULL);
    g_autoptr(GDir) nodes = g_dir_open(folder, 0, NULL);

    for (const char *node; nodes && (node = g_dir_read_name(nodes));) {
        if (g_str_has_prefix(node, "renderD") && is_real(root, node))
            return TRUE;
    }
    return g_file_test(nvidia, G_FILE_TEST_EXISTS);
}
