"""A reward for each of a model's answers to Hanoi puzzles, from a running puzzled."""
import json
import urllib.request

GRADE_URL = "http://localhost:8080/hanoi/grade"


def rewards(puzzles: list[str], answers: list[str]) -> list[float]:
    """From 0.5 to 1 for a solution, by its length; up to 0.25 for the progress of any other."""
    rows = [{"puzzle": puzzle, "answer": answer}
            for puzzle, answer in zip(puzzles, answers, strict=True)]
    with urllib.request.urlopen(GRADE_URL, json.dumps(rows).encode()) as reply:
        grades = [json.loads(line) for line in reply]
    for grade in grades:
        if "error" in grade:
            raise ValueError(f"Row {grade['id']}: {grade['error']['detail']}")
    return [0.5 + 0.5 * (grade["score"] or 0) if grade["solved"]
            else 0.25 * (grade["progress"] or 0) for grade in grades]
