#include "contract/format.h"

int32_t role_get(const struct instance *instance, enum role role) {
    switch (role) {
    case ROLE_ROWS:
    case ROLE_SIDE:
        return instance->rows;
    case ROLE_COLUMNS:
        return instance->columns;
    case ROLE_RECORDS:
        return instance->records;
    case ROLE_PARAMETER:
        return instance->parameter;
    case ROLE_VALUE:
        break;
    }
    return 0;
}

void role_set(struct instance *instance, enum role role, int32_t value) {
    switch (role) {
    case ROLE_ROWS:
        instance->rows = value;
        break;
    case ROLE_COLUMNS:
        instance->columns = value;
        break;
    case ROLE_SIDE:
        instance->rows = instance->columns = value;
        break;
    case ROLE_RECORDS:
        instance->records = value;
        break;
    case ROLE_PARAMETER:
        instance->parameter = value;
        break;
    case ROLE_VALUE:
        break;
    }
}

const struct field *format_field(const struct format *format, enum role role) {
    const bool is_length = role == ROLE_ROWS || role == ROLE_COLUMNS;
    for (int32_t i = 0; i < format->header.count; i++) {
        const struct field *field = &format->header.at[i];
        if (field->role == role || (is_length && field->role == ROLE_SIDE)) {
            return field;
        }
    }
    return NULL;
}

const struct field *format_value_field(const struct format *format, const struct instance *instance,
                                       int32_t index) {
    const int32_t in_records = index - instance_cells(instance) * instance->depth;
    return in_records < 0 ? &format->cell.at[index % instance->depth]
                          : &format->record.at[in_records % instance->record_width];
}

static void write_line(struct buffer *out, const int32_t *values, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        buffer_add_number(out, values[i]);
        buffer_add_char(out, i + 1 < count ? ' ' : '\n');
    }
}

void format_write(const struct format *format, const struct instance *instance,
                  struct buffer *out) {
    int32_t header[FIELDS_MAX];
    for (int32_t i = 0; i < format->header.count; i++) {
        header[i] = role_get(instance, format->header.at[i].role);
    }
    write_line(out, header, format->header.count);
    for (int32_t row = 0; row < instance->rows; row++) {
        write_line(out, instance_at(instance, row, 0), instance->columns * instance->depth);
    }
    for (int32_t record = 0; record < instance->records; record++) {
        write_line(out, instance_record(instance, record), instance->record_width);
    }
}
