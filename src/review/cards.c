#include "review/cards.h"

#include "review/bookmarks.h"

#define CARD_COLUMNS "reviews, stability, difficulty, stage, last, due"

typedef struct {
    const char *from, *to;
} Renaming;

static Card card_of(const Value *row)
{
    if (!row) {
        return (Card){0};
    }
    return (Card){value_as_whole(value_at(row, 0), 0),
                  value_as_real(value_at(row, 1), 1),
                  value_as_real(value_at(row, 2), 1),
                  (Stage)CLAMP(value_as_whole(value_at(row, 3), 0), 0, STAGE_DAYS),
                  value_as_whole(value_at(row, 4), 0),
                  value_as_whole(value_at(row, 5), 0)};
}

static void write_card(Database *database, const char *question, Card card)
{
    database_execute(database,
                     "REPLACE INTO cards (question, " CARD_COLUMNS ") VALUES (?, ?, ?, ?, ?, ?, ?)",
                     "siddiii", question, card.reviews, card.stability, card.difficulty,
                     (int64_t)card.stage, card.last, card.due);
}

/* A card is only a summary of its question's answers, so it can always be made again. */
static void replay(Database *database, const char *question)
{
    g_autoptr(Value) rows =
        database_query(database, "SELECT grade, time FROM reviews WHERE question = ? ORDER BY time",
                       "s", question);
    Card card = {0};
    for (size_t i = 0; i < value_length(rows); i++) {
        int64_t grade = value_as_whole(value_at(value_at(rows, i), 0), GRADE_AGAIN);
        int64_t time = value_as_whole(value_at(value_at(rows, i), 1), 0);
        card = schedule_review(card, (Grade)CLAMP(grade, GRADE_AGAIN, GRADE_EASY),
                               CLAMP(time, 0, INT64_MAX / 2));
    }
    write_card(database, question, card);
}

static void rename_question(Database *database, const void *data)
{
    const Renaming *renaming = data;
    database_execute(database, "UPDATE OR IGNORE reviews SET question = ? WHERE question = ?", "ss",
                     renaming->to, renaming->from);
    database_execute(database, "DELETE FROM cards WHERE question = ?", "s", renaming->from);
    replay(database, renaming->to);
}

static void follow_renaming(Database *database, const Entry *entry)
{
    g_autoptr(GPtrArray) earlier = page_words(lesson_page(entry->file, entry->page), "was");
    for (guint i = 0; i < earlier->len; i++) {
        g_autoptr(Value) rows = database_query(database, "SELECT 1 FROM cards WHERE question = ?",
                                               "s", (const char *)earlier->pdata[i]);
        if (value_length(rows) > 0) {
            database_change(database, rename_question, &(Renaming){earlier->pdata[i], entry->id},
                            true);
        }
    }
}

GArray *cards_load(Database *database, const GPtrArray *entries)
{
    for (guint i = 0; i < entries->len; i++) {
        follow_renaming(database, entries->pdata[i]);
    }
    int64_t exam = cards_exam_time(database);
    g_autoptr(Value) rows =
        database_query(database, "SELECT " CARD_COLUMNS ", question FROM cards", "");
    g_autoptr(GHashTable) by_question = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < value_length(rows); i++) {
        const char *question = value_as_text(value_at(value_at(rows, i), 6));
        g_hash_table_insert(by_question, (void *)(question ? question : ""),
                            (void *)value_at(rows, i));
    }
    GArray *cards = g_array_new(FALSE, FALSE, sizeof(Card));
    for (guint i = 0; i < entries->len; i++) {
        const char *id = ((const Entry *)entries->pdata[i])->id;
        Card card = card_of(g_hash_table_lookup(by_question, id));
        card.due = schedule_due(card, exam, g_str_hash(id));
        g_array_append_val(cards, card);
    }
    return cards;
}

/* The card is read inside the change, so that two copies of the program build on each other. */
void cards_record(Database *database, const void *data)
{
    const Review *review = data;
    g_autoptr(Value) rows = database_query(
        database, "SELECT " CARD_COLUMNS " FROM cards WHERE question = ?", "s", review->question);
    Card card = card_of(value_at(rows, 0));
    int64_t time = MAX(review->time, card.last + 1);
    database_execute(database, "INSERT INTO reviews VALUES (?, ?, ?, ?, ?)", "siiis",
                     review->question, time, (int64_t)review->grade, review->seed, review->answer);
    write_card(database, review->question, schedule_review(card, review->grade, time));
}

static int64_t read_number(Database *database, const char *sql)
{
    g_autoptr(Value) rows = database_query(database, sql, "");
    return value_as_whole(value_at(value_at(rows, 0), 0), 0);
}

int64_t cards_review_count(Database *database)
{
    return read_number(database, "SELECT sum(reviews) FROM cards");
}

int64_t cards_exam_time(Database *database)
{
    return read_number(database, "SELECT value FROM settings WHERE name = 'exam date'");
}

static void write_exam_time(Database *database, const void *time)
{
    database_execute(database, "REPLACE INTO settings VALUES ('exam date', ?)", "i",
                     *(const int64_t *)time);
}

void cards_set_exam_time(Database *database, int64_t time)
{
    database_change(database, write_exam_time, &time, true);
}

static void merge(Database *database, const void *data)
{
    Database *other = (Database *)data;
    g_autoptr(Value) rows = database_query(
        other, "SELECT question, time, grade, seed, answer FROM reviews ORDER BY question", "");
    for (size_t i = 0; i < value_length(rows); i++) {
        const Value *row = value_at(rows, i);
        const char *question = value_as_text(value_at(row, 0));
        database_execute(database, "INSERT OR IGNORE INTO reviews VALUES (?, ?, ?, ?, ?)", "siiis",
                         question, value_as_whole(value_at(row, 1), 0),
                         value_as_whole(value_at(row, 2), 0), value_as_whole(value_at(row, 3), 0),
                         value_as_text(value_at(row, 4)));
        if (question &&
            g_strcmp0(question, value_as_text(value_at(value_at(rows, i + 1), 0))) != 0) {
            replay(database, question);
        }
    }
    bookmarks_merge(database, other);
    int64_t exam = cards_exam_time(other);
    if (cards_exam_time(database) == 0) {
        write_exam_time(database, &exam);
    }
}

bool cards_import(Database *database, const char *path, GError **error)
{
    return database_merge(database, path, merge, error);
}
