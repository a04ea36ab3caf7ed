/* A source of bytes, with UTF-16 turned into UTF-8. Everything else passes through as it is. */
#ifndef GRIDLAB_READER_DECODER_H
#define GRIDLAB_READER_DECODER_H

#include "gridlab/gridlab.h"

enum encoding { ENCODING_UNKNOWN, ENCODING_BYTES, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG };

enum { DECODER_CHUNK = 4096, DECODER_ROOM = 2 * DECODER_CHUNK };

/* Set the source and its user, and zero the rest. */
struct decoder {
    gridlab_source_fn source;
    void *user;
    enum encoding encoding;
    bool drained; /* the source gave less than was asked, so the next read may have to wait */
    bool ended;
    size_t carried; /* the bytes of a character that the last read cut in two */
    unsigned char carry[4];
};

/* As a gridlab_source_fn, for a capacity of at least DECODER_ROOM. */
ptrdiff_t decoder_read(struct decoder *decoder, char *into, size_t capacity);

#endif
