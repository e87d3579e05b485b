# Written by assize. The program below opens named files, and this judge has only the standard
# streams: open gives it those instead.
def assize_use_streams(input_name: str, output_name: str) -> None:
    import builtins

    plain_open = getattr(builtins, "open")
    descriptors = {input_name: 0, output_name: 1}

    def open_stream(file: object, *args: object, **options: object) -> object:
        if str(file) in descriptors:
            return plain_open(descriptors[str(file)], *args, closefd=False, **options)
        return plain_open(file, *args, **options)

    setattr(builtins, "open", open_stream)
