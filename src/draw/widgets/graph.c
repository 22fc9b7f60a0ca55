#include "draw/paint.h"
#include "draw/widget.h"

#include <math.h>

enum {
    MOST_NODES = 40,
    MOST_BOXED = 5,
    MOST_LABELLED_EDGES = 12,
    LONGEST_NAME = 12,
    BOX_WIDTH = 13,
    SAMPLES = 64,
    RIDERS_FOR_ALL = 24
};

static const WidgetArgument arguments[] = {
    {"nodes", VALUE_LIST, "the nodes' names", .is_required = true},
    {"edges", VALUE_LIST, "a matrix of weights, with 0 for no edge", .is_required = true},
    {"token", VALUE_TEXT, .help = "a text that walks to the node in focus"},
    {"mass", VALUE_LIST, .help = "a share from 0 to 1 in each node"},
    {"flow", VALUE_LIST, .help = "a matrix of the mass that rides along each edge in this step"},
    {"focus", VALUE_NONE, .help = "the number or name of a node to light up, or a list of them"},
    {"classes", VALUE_LIST, .help = "each node's colour"},
    {"places", VALUE_LIST,
     .help = "each node's [x, y], from [0, 0] at the top left to [1, 1]; otherwise a ring"},
    {"directed", VALUE_TRUTH, .help = "no for plain lines without arrowheads"},
    {"weights", VALUE_TRUTH,
     .help = "whether to write the weights; otherwise only if they are few"},
    {0},
};

typedef struct {
    const Value *given, *edges;
    size_t count;
    Rect boxes[MOST_NODES];
    bool is_boxed, is_directed, has_weights;
} Graph;

static Extent measure(G_GNUC_UNUSED const Canvas *canvas, G_GNUC_UNUSED const Value *given)
{
    return (Extent){28, 5, WIDGET_ANY, WIDGET_ANY};
}

static const Value *entry(const Value *matrix, size_t from, size_t to)
{
    return value_at(value_at(matrix, from), to);
}

static const char *name_of(const Canvas *canvas, const Graph *graph, size_t node)
{
    return canvas_printf(
        canvas, " %s ",
        canvas_fit(canvas, canvas_format(canvas, value_at(value_get(graph->given, "nodes"), node)),
                   LONGEST_NAME));
}

/* A ring with its first node at the upper left, stretched to touch all four sides. */
static Point place_of(const Graph *graph, size_t node)
{
    const Value *place = value_at(value_get(graph->given, "places"), node);
    Point own = {0};
    Point least = {1, 1};
    Point most = {-1, -1};
    for (size_t i = 0; i < graph->count; i++) {
        double angle = G_PI * (2 * (double)i - 1) / (double)graph->count;
        Point point = {sin(angle), -cos(angle)};
        least = (Point){MIN(least.x, point.x), MIN(least.y, point.y)};
        most = (Point){MAX(most.x, point.x), MAX(most.y, point.y)};
        own = i == node ? point : own;
    }
    Point ring = {most.x - least.x > 0.01 ? (own.x - least.x) / (most.x - least.x) : 0.5,
                  most.y - least.y > 0.01 ? (own.y - least.y) / (most.y - least.y) : 0.5};
    return (Point){CLAMP(value_as_real(value_at(place, 0), ring.x), 0, 1),
                   CLAMP(value_as_real(value_at(place, 1), ring.y), 0, 1)};
}

static Graph graph_of(const Canvas *canvas, const Value *given)
{
    Graph graph = {given, value_get(given, "edges"),
                   .count = MIN(value_length(value_get(given, "nodes")), MOST_NODES)};
    size_t edges = 0;
    for (size_t i = 0; i < graph.count * graph.count; i++) {
        edges += value_is_true(entry(graph.edges, i / graph.count, i % graph.count));
    }
    graph.is_directed =
        !value_get(given, "directed") || value_is_true(value_get(given, "directed"));
    graph.has_weights = value_get(given, "weights") ? value_is_true(value_get(given, "weights"))
                                                    : edges <= MOST_LABELLED_EDGES;
    graph.is_boxed = value_get(given, "mass") && graph.count <= MOST_BOXED &&
                     canvas->width >= 3 * BOX_WIDTH &&
                     canvas->height >= (graph.count > 2 && !value_get(given, "places") ? 10 : 5);
    /* Nodes too far apart are harder to take in. */
    Point span = {MIN(canvas->width, 76), MIN(canvas->height, 24)};
    for (size_t i = 0; i < graph.count; i++) {
        int width = canvas_measure(canvas, name_of(canvas, &graph, i));
        Rect box = {.width = graph.is_boxed ? MAX(width + 2, BOX_WIDTH) : width,
                    .height = graph.is_boxed ? 3 : 1};
        Point place = place_of(&graph, i);
        box.x = (int)round((canvas->width - span.x) / 2 + place.x * (span.x - box.width));
        box.y = (int)round((canvas->height - span.y) / 2 + place.y * (span.y - box.height));
        graph.boxes[i] = box;
    }
    return graph;
}

static Point centre_of(Rect box)
{
    return (Point){box.x + box.width / 2.0, box.y + box.height / 2.0};
}

static Point along(const double *curve, double share)
{
    double point[2];
    paint_curve_point(curve, share, point);
    return (Point){point[0], point[1]};
}

/* How far along the curve, from one end, it first is clear of a box. */
static double clear_of(const double *curve, Rect box, bool from_end)
{
    Rect padded = {box.x - 1, box.y, box.width + 2, box.height};
    for (int i = 0; i < SAMPLES / 2 + SAMPLES / 8; i++) {
        double share = (double)(from_end ? SAMPLES - i : i) / SAMPLES;
        Point point = along(curve, share);
        if (!rect_holds(padded, (int)floor(point.x), (int)floor(point.y))) {
            return share;
        }
    }
    return 0.5;
}

static void draw_at(const Canvas *canvas, Point point, Style style, const char *text)
{
    canvas_text_centred(canvas, point.x, (int)CLAMP(point.y, 0, canvas->height - 1), style, text);
}

static void draw_riders(const Canvas *canvas, double flow, Point from, Point bend, Point to,
                        Ink ink)
{
    int count = flow > 1e-3 ? (int)ceil(MIN(flow, 1) * RIDERS_FOR_ALL) : 0;
    for (int i = 0; i < count; i++) {
        Mark *mark = canvas_curve(canvas, from, bend, to, BOLD(ink));
        mark->kind = MARK_RIDER;
        mark->layer = LAYER_FRONT;
        mark->text = canvas_printf(canvas, "%s", canvas_fit(canvas, "●", 1));
        mark->delay = (i + 0.5) / count;
    }
}

static Ink ink_of(const Graph *graph, size_t node)
{
    return widget_ink(value_at(value_get(graph->given, "classes"), node), theme_class_ink(1));
}

/* Edges that run both ways bow to their own left, so that they stay apart. */
static void draw_edge(const Canvas *canvas, const Graph *graph, size_t from, size_t to)
{
    Point start = centre_of(graph->boxes[from]);
    Point end = centre_of(graph->boxes[to]);
    Point direction = {end.x - start.x, 2 * (end.y - start.y)};
    double length = MAX(hypot(direction.x, direction.y), 1);
    double bow = graph->is_directed && value_is_true(entry(graph->edges, to, from))
                     ? (graph->is_boxed ? 4.4 : 3)
                     : 0;
    double curve[] = {start.x,
                      start.y,
                      end.x,
                      end.y,
                      (start.x + end.x) / 2 + bow * direction.y / length * 1.5,
                      (start.y + end.y) / 2 - bow * direction.x / length / 2};
    double shares[] = {clear_of(curve, graph->boxes[from], false),
                       clear_of(curve, graph->boxes[to], true)};
    Point middle = along(curve, (shares[0] + shares[1]) / 2);
    start = along(curve, shares[0]);
    end = along(curve, shares[1]);
    Point bend = {2 * middle.x - (start.x + end.x) / 2, 2 * middle.y - (start.y + end.y) / 2};
    canvas_curve(canvas, start, bend, end, INK(INK_MUTED));
    if (graph->is_directed) {
        bool is_level =
            end.y >= graph->boxes[to].y && end.y < graph->boxes[to].y + graph->boxes[to].height;
        draw_at(canvas, end, INK(INK_MUTED),
                is_level                     ? (direction.x > 0 ? "▶" : "◀")
                : end.y < graph->boxes[to].y ? "▼"
                                             : "▲");
    }
    if (graph->has_weights) {
        draw_at(canvas, middle, INK(INK_PLAIN),
                canvas_format_among(canvas, entry(graph->edges, from, to), graph->edges));
    }
    draw_riders(canvas, value_as_real(entry(value_get(graph->given, "flow"), from, to), 0), start,
                bend, end, ink_of(graph, from));
}

static void draw_box(const Canvas *canvas, const Graph *graph, size_t node, bool is_lit)
{
    Rect box = graph->boxes[node];
    canvas_frame(canvas, box, INK(is_lit ? INK_ACCENT : INK_FAINT));
    canvas_text_centred(canvas, centre_of(box).x, box.y,
                        BOLD(is_lit ? INK_ACCENT : ink_of(graph, node)),
                        name_of(canvas, graph, node));
    canvas_fill(canvas, (Rect){box.x + 1, box.y + 1, box.width - 2, 1}, INK_PLAIN)->layer =
        LAYER_LINES;
    double mass = value_as_real(value_at(value_get(graph->given, "mass"), node), 0);
    Mark *bar = canvas_bar(canvas, box.x + 1, box.y + 1, CLAMP(mass, 0, 1) * (box.width - 2), 1,
                           INK(ink_of(graph, node)));
    bar->key = canvas_key(canvas, "mass", (int64_t)node);
    bar->is_thick = true;
    const Value *loop = entry(graph->edges, node, node);
    if (value_is_true(loop)) {
        const char *weight =
            graph->has_weights ? canvas_format_among(canvas, loop, graph->edges) : "";
        canvas_text_centred(canvas, centre_of(box).x, box.y + 2, INK(INK_PLAIN),
                            canvas_printf(canvas, *weight ? " ↻ %s " : " ↻%s ", weight));
    }
}

static void draw_node(const Canvas *canvas, const Graph *graph, size_t node)
{
    const Value *mass = value_get(graph->given, "mass");
    bool is_lit = widget_is_chosen(value_get(graph->given, "focus"), node,
                                   value_at(value_get(graph->given, "nodes"), node));
    if (graph->is_boxed) {
        draw_box(canvas, graph, node, is_lit);
        return;
    }
    double most = 0;
    for (size_t i = 0; i < graph->count; i++) {
        most = MAX(most, value_as_real(value_at(mass, i), 0));
    }
    double own = value_as_real(value_at(mass, node), 0);
    Ink paper = own > 0 ? theme_heat_ink(own / most)
                        : widget_ink(value_at(value_get(graph->given, "classes"), node), INK_FAINT);
    Rect box = graph->boxes[node];
    canvas_text(canvas, box.x, box.y, CHIP(is_lit ? INK_ACCENT : paper),
                name_of(canvas, graph, node))
        ->key = canvas_key(canvas, "node", (int64_t)node);
    if (value_is_true(entry(graph->edges, node, node))) {
        canvas_text(canvas, box.x + box.width < canvas->width ? box.x + box.width : box.x - 1,
                    box.y, INK(INK_MUTED), "↻");
    }
}

/* It stands beside the node, on the side that has room. */
static void draw_token(const Canvas *canvas, Rect box, const char *token)
{
    int width = canvas_measure(canvas, token);
    int x = box.height > 1 ? box.x + 1 : box.x >= width ? box.x - width : box.x + box.width;
    Mark *mark = canvas_text(canvas, x, box.y + box.height - 1, BOLD(INK_ACCENT), token);
    mark->key = canvas_key(canvas, "token", 0);
    mark->layer = LAYER_FRONT;
}

static void draw(const Canvas *canvas, const Value *given)
{
    Graph graph = graph_of(canvas, given);
    if (value_length(value_get(given, "nodes")) > graph.count) {
        canvas_cut_off(canvas, "some nodes");
    }
    for (size_t from = 0; from < graph.count; from++) {
        for (size_t to = graph.is_directed ? 0 : from; to < graph.count; to++) {
            if (from != to && value_is_true(entry(graph.edges, from, to))) {
                draw_edge(canvas, &graph, from, to);
            }
        }
    }
    for (size_t node = 0; node < graph.count; node++) {
        draw_node(canvas, &graph, node);
        if (value_get(given, "token") &&
            widget_is_chosen(value_get(given, "focus"), node,
                             value_at(value_get(given, "nodes"), node))) {
            draw_token(canvas, graph.boxes[node], value_as_text(value_get(given, "token")));
        }
    }
}

const Widget graph_widget = {"graph", "nodes and edges, with mass that flows along them", arguments,
                             .measure = measure, .draw = draw};
