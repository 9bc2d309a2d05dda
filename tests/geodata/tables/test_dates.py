"""Dates and times, however they are written."""

from datetime import datetime, timedelta, timezone

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from qgis.PyQt.QtCore import QDate, QDateTime, Qt, QTime

from mapproof.errors import InputError
from mapproof.geodata.tables.dates import DateOrder, parse_dates, parse_times

moments = st.datetimes(datetime(1972, 1, 1), datetime(2060, 1, 1), timezones=st.just(timezone.utc)).map(
    lambda t: t.replace(microsecond=0)
)
FORMATS = [
    "%Y/%m/%d %H:%M:%S",
    "%Y-%m-%dT%H:%M:%SZ",
    " %Y-%m-%d %H:%M:%S.000 UTC",
    "%Y%m%d %H%M%S",
    "%d/%m/%Y %H:%M:%S",
    "%m/%d/%Y %I:%M:%S %p",
    "%d.%m.%y %H:%M:%S",
    "%d-%b-%Y %H:%M:%S",
    "%B %d, %Y %H:%M:%S",
]


def seconds(cells, order=DateOrder.DETECT):
    return parse_dates(cells, "the column", order).seconds.tolist()


def utc(*parts):
    return datetime(*parts, tzinfo=timezone.utc).timestamp()


@pytest.mark.parametrize("form", FORMATS)
@given(times=st.lists(moments, max_size=5))
def test_any_format_reads_back(form, times):
    times = [*times, datetime(2022, 4, 13, tzinfo=timezone.utc)]
    assert seconds([time.strftime(form) for time in times]) == [time.timestamp() for time in times]


@given(moments, st.integers(-48, 48))
def test_offsets_are_brought_to_utc(time, quarters):
    assert seconds([time.astimezone(timezone(timedelta(minutes=15 * quarters))).isoformat()]) == [
        time.timestamp()
    ]


@given(st.lists(st.text("0123456789/-:. TZ+apm", max_size=22), max_size=4))
def test_any_text_gives_dates_or_a_clear_error(cells):
    try:
        assert len(seconds(cells)) == len(cells)
    except InputError as error:
        assert "the column" in str(error)


def test_dates_without_times():
    cells = [
        "20220501",
        20220501,
        20220501.0,
        "۲۰۲۲/۰۵/۰۱",
        "1 mai 2022",
        QDate(2022, 5, 1),
        QDateTime(QDate(2022, 5, 1), QTime(0, 0)),
    ]
    assert seconds(cells) == [utc(2022, 5, 1)] * 7
    assert seconds([QDateTime.fromString("2022-05-01T22:00:00-03:00", Qt.DateFormat.ISODate)]) == [
        utc(2022, 5, 2, 1)
    ]


def test_day_and_month_are_never_guessed():
    with pytest.raises(InputError, match="“03/04/2022”, could start with the day or with the month"):
        seconds(["03/04/2022", "05/04/2022"])
    with pytest.raises(InputError, match="could start with"):
        seconds(["13/04/2022", "04/13/2022"])
    assert seconds(["03/04/2022"], DateOrder.MONTH_FIRST) == [utc(2022, 3, 4)]
    assert seconds(["03/04/2022", "13/04/2022"])[0] == utc(2022, 4, 3)


def test_what_is_no_date():
    assert np.isnan(seconds(["2022-04-13", "2022-02-30", "", None, "soon"])[1:]).all()
    for cell in ("44664", "1401/01/24"):
        with pytest.raises(InputError, match="is not a date"):
            seconds([cell])


def test_times():
    assert (
        parse_times(["0316", "630", 630, "00:34", "15:20:00", "5", "3:20 PM", QTime(1, 2)]) / 60
    ).tolist() == [196, 390, 390, 34, 920, 5, 920, 62]
