# Makes a checker or interactor speak this judge's protocol. Arguments that open with "assize-" are
# for the adapter:
#   assize-worth=P        the test's points, for a program that gives points and not a share
#   assize-score=P        write P times the share to score.txt
#   assize-multiplier     write a share below 1 to score_multiplier.txt
#   assize-whole-score=P  write P to score.txt
# Without the second or third, an ICPC judge is told that anything short of full is wrong.
import os
import re
import shutil
import sys
import tempfile
from typing import Callable, Dict, List, NoReturn, Optional


class Adapter:
    def __init__(self, program: str, judge: str, interactive: bool, fixed: List[str]) -> None:
        self.program, self.judge, self.interactive = program, judge, interactive
        self.folder = sys.argv[3] if judge == "icpc" else "./"
        self.is_manager = interactive and judge != "icpc"
        # CMS lets a manager make no file in its own folder.
        if self.is_manager and not os.access(self.folder, os.W_OK):
            self.folder = "/dev/shm/"
        self.message = ""
        self.flags: Dict[str, str] = {}
        self.arguments: List[str] = []
        for word in fixed + sys.argv[4:]:
            name, _, value = word.partition("=")
            if name in ("assize-worth", "assize-score", "assize-multiplier", "assize-whole-score"):
                self.flags[name] = value
            else:
                self.arguments.append(word)

    def give_up(self, why: str) -> NoReturn:
        os.write(2, ("checker failure: %s\n%s\n" % (why, self.message)).encode())
        sys.exit(3)

    def capture(self, fd: int) -> Callable[[], str]:
        """Diverts a stream. The result restores it, and returns the start of what was written."""
        file, saved = tempfile.TemporaryFile(dir=self.folder), os.dup(fd)
        os.dup2(file.fileno(), fd)

        def release() -> str:
            os.dup2(saved, fd)
            file.seek(0)
            return file.read(4095).decode(errors="replace")

        return release

    def take(self, name: str) -> Optional[str]:
        path = os.path.join(self.folder, name)
        if not os.path.exists(path):
            return None
        with open(path, encoding="utf-8", errors="replace") as file:
            text = file.read(4095)
        os.remove(path)
        return text

    def leave(self, name: str, text: str) -> None:
        with open(os.path.join(self.folder, name), "w", encoding="utf-8") as file:
            file.write(text)

    def number(self, text: str) -> float:
        found = re.match(r"\s*\+?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", text)
        if not found:
            self.give_up("the score is no number, or is negative")
        return float(found.group())

    def share(self, text: str, full: float) -> float:
        if self.number(text) > full:
            self.give_up("the share of the points is above 1")
        return self.number(text) / full

    def share_of_points(self, text: str) -> float:
        if "assize-worth" not in self.flags:
            self.give_up("the program gave points, but the test's worth is not known")
        points, worth = self.number(text), float(self.flags["assize-worth"])
        return 1 if points >= worth - 1e-6 else points / worth

    def read_verdict(self, status: int, printed: str) -> float:
        if self.program == "cms" and status == 0:
            return self.share(printed, 1)
        if self.program == "icpc" and status in (42, 43):
            share, points = self.take("score_multiplier.txt"), self.take("score.txt")
            self.message = self.take("judgemessage.txt") or self.message
            if status == 43:
                return 0
            if points is not None:
                return self.share_of_points(points)
            return 1 if share is None else self.share(share, 1)
        if self.program == "testlib":
            percent = re.search(r"^partially correct \((\d+)", self.message, re.MULTILINE)
            named = re.search(r"^points (.*)", self.message, re.MULTILINE)
            if percent and status - int(percent.group(1)) in (0, 50):
                return self.share(percent.group(1), 100)
            if named and status == 7:
                return self.share_of_points(named.group(1))
            if status in (0, 1, 2, 4, 8):
                return float(status == 0)
        self.give_up("the program gave no verdict")

    def tell_icpc(self, share: float) -> int:
        if self.message:
            self.leave("judgemessage.txt", self.message)
        if share > 0 and "assize-score" in self.flags:
            self.leave("score.txt", "%.12f\n" % (share * float(self.flags["assize-score"])))
        elif 0 < share < 1 and "assize-multiplier" in self.flags:
            self.leave("score_multiplier.txt", "%.12f\n" % share)
        elif share < 1:
            return 43
        elif "assize-whole-score" in self.flags:
            self.leave("score.txt", self.flags["assize-whole-score"] + "\n")
        return 42

    def tell_cms(self, share: float) -> int:
        """Contestants see the first line, so it must not give the answer away."""
        text = "translate:%s\n" % ("success" if share >= 1 else "partial" if share else "wrong")
        if self.judge == "cms" and self.message:
            text += "ADMIN_MESSAGE: %s\n" % re.sub("[^ -~]", " ", self.message)
        os.write(1, b"%.12g\n" % share)
        os.write(2, text.encode())
        return 0

    def arrange_files(self, scratch: str) -> List[str]:
        test, answer, third = sys.argv[1:4]
        if self.judge == "icpc" and self.program != "icpc":
            third = scratch
            if not self.interactive:
                with open(scratch, "wb") as copy:
                    shutil.copyfileobj(sys.stdin.buffer, copy)
        if self.judge != "icpc" and self.program == "icpc":
            os.dup2(os.open(third, os.O_RDONLY), 0)
            third = self.folder
        return [test, third, answer] if self.program == "testlib" else [test, answer, third]

    def arrange_fifos(self, scratch: str) -> List[str]:
        """Each waits for its other end, so they open in the order that the contestant's do."""
        for path, mode, stream in ((sys.argv[2], os.O_WRONLY, 1), (sys.argv[1], os.O_RDONLY, 0)):
            fifo = os.open(path, mode)
            os.dup2(fifo, stream)
            os.close(fifo)
        # The old one believes that it can seek.
        sys.stdin, sys.stdout = open(0, closefd=False), open(1, "w", closefd=False)
        if self.program == "testlib":
            return ["input.txt", scratch, os.devnull]
        return ["input.txt", os.devnull, self.folder]

    def run(self, program: Callable[[], int]) -> NoReturn:
        with tempfile.NamedTemporaryFile(dir=self.folder) as scratch:
            stdout = os.dup(1)
            arrange = self.arrange_fifos if self.is_manager else self.arrange_files
            sys.argv[1:] = arrange(scratch.name) + self.arguments
            release_output = (lambda: "") if self.interactive else self.capture(1)
            release_errors = self.capture(2)
            status = program()
            printed, self.message = release_output(), release_errors()
        if self.is_manager:
            os.dup2(stdout, 1)
        share = self.read_verdict(status, printed)
        sys.exit(self.tell_icpc(share) if self.judge == "icpc" else self.tell_cms(share))
