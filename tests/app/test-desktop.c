/* What the app makes of the machine: its scale and its GPU. */
#include <math.h>
#include <unistd.h>

#include "app/classic/pointer-art.h"
#include "app/desktop/gpu.h"
#include "app/widgets/viewport.h"
#include "core/support.h"

static void assert_on_a_pixel(KbPixelGrid grid, float corner, float place)
{
    float pixels = (corner + place) * grid.scale;

    g_assert_cmpfloat_with_epsilon(pixels, roundf(pixels), 0.01);
}

static void test_squares_lie_on_device_pixels(void)
{
    static const float scales[] = {1, 1.25F, 4 / 3.0F, 1.5F, 1.75F, 2};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (int i = 0; i < 600; i++) {
        KbPixelGrid grid = {
            scales[i % G_N_ELEMENTS(scales)],
            {(float)g_rand_int_range(random, 0, 99), (float)g_rand_int_range(random, 0, 99)}};
        int width = g_rand_int_range(random, 180, 2000);
        int height = g_rand_int_range(random, 120, 1200);
        KbSquares squares = kb_pixel_grid_fit(grid, width, height, 30, 20);
        float larger = squares.square + 1.001F / grid.scale;

        for (int edge = 0; edge <= 20; edge++) {
            assert_on_a_pixel(grid, grid.corner.x, squares.origin.x + (float)edge * squares.square);
            assert_on_a_pixel(grid, grid.corner.y, squares.origin.y + (float)edge * squares.square);
        }
        g_assert_cmpfloat(30 * squares.square, <=, (float)width + 0.01F);
        g_assert_cmpfloat(20 * squares.square, <=, (float)height + 0.01F);
        g_assert_true(30 * larger > (float)width || 20 * larger > (float)height);
    }
}

static void add_device(const char *root, const char *node, const char *driver)
{
    g_autofree char *nodes = g_build_filename(root, "dev/dri", NULL);
    g_autofree char *file = g_build_filename(nodes, node, NULL);
    g_autofree char *device = g_build_filename(root, "sys/class/drm", node, "device", NULL);
    g_autofree char *link = g_build_filename(device, "driver", NULL);
    g_autofree char *target = g_build_filename("../../bus/pci/drivers", driver, NULL);

    g_mkdir_with_parents(nodes, 0700);
    g_mkdir_with_parents(device, 0700);
    g_assert_true(g_file_set_contents(file, "", 0, NULL));
    g_assert_no_errno(symlink(target, link));
}

static void test_only_a_real_gpu_counts(void)
{
    const char *root = scratch_folder();

    g_assert_false(kb_has_gpu(root));
    add_device(root, "card0", "bochs-drm");
    g_assert_false(kb_has_gpu(root));
    add_device(root, "renderD128", "virtio-pci");
    add_device(root, "renderD129", "vmwgfx");
    g_assert_false(kb_has_gpu(root));
    add_device(root, "renderD130", "amdgpu");
    g_assert_true(kb_has_gpu(root));
}

static guint32 pixel_of(cairo_surface_t *image, int x, int y)
{
    guint32 pixel = 0;

    memcpy(&pixel,
           cairo_image_surface_get_data(image) + (gsize)y * cairo_image_surface_get_stride(image) +
               x * sizeof pixel,
           sizeof pixel);
    return pixel;
}

static void test_pointers_are_sharp_when_enlarged(void)
{
    for (KbPointer pointer = KB_POINTER_USUAL + 1; pointer < KB_POINTER_COUNT; pointer++) {
        cairo_surface_t *small = kb_pointer_paint(pointer, 1);
        cairo_surface_t *large = kb_pointer_paint(pointer, 2);
        Point hotspot = kb_pointer_hotspot(pointer);

        g_assert_cmphex(pixel_of(small, hotspot.x, hotspot.y), !=, 0);
        for (int y = 0; y < 2 * KB_POINTER_SIZE; y++) {
            for (int x = 0; x < 2 * KB_POINTER_SIZE; x++) {
                guint32 pixel = pixel_of(large, x, y);

                g_assert_true(pixel == 0 || pixel == 0xff000000 || pixel == 0xffffffff);
                g_assert_cmphex(pixel, ==, pixel_of(small, x / 2, y / 2));
            }
        }
        cairo_surface_destroy(small);
        cairo_surface_destroy(large);
    }
}

static void test_viewport(void)
{
    KbViewport viewport = {{.scale = 1}, 800, 500, 80, 50, .zoom = 1};

    kb_viewport_hold(&viewport, (graphene_point_t){600, 100});
    viewport.zoom = 4;
    g_assert_cmpfloat(kb_viewport_place(&viewport).origin.x, ==, 600 - 60 * 40);
    g_assert_cmpfloat(kb_viewport_place(&viewport).origin.y, ==, 100 - 10 * 40);

    /* Scrolling past the edge builds up nothing that would have to be scrolled back. */
    kb_viewport_scroll_by(&viewport, 9000, -9000);
    kb_viewport_scroll_by(&viewport, -40, 40);
    g_assert_cmpfloat(kb_viewport_get_seen(&viewport).origin.x, ==, 59);
    g_assert_cmpfloat(kb_viewport_get_seen(&viewport).origin.y, ==, 1);

    kb_viewport_reveal(&viewport, (Point){79, 49});

    Area window = kb_viewport_get_window(&viewport);

    g_assert_cmpfloat(kb_viewport_get_seen(&viewport).origin.y, ==, 37.5);
    g_assert_cmpint(window.x + window.width, ==, 80);
    g_assert_cmpint(window.y + window.height, ==, 50);
    g_assert_cmpint(window.y, <=, 37);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/squares", test_squares_lie_on_device_pixels);
    g_test_add_func("/pointers", test_pointers_are_sharp_when_enlarged);
    g_test_add_func("/gpu", test_only_a_real_gpu_counts);
    g_test_add_func("/viewport", test_viewport);
    return g_test_run();
}
