from PIL import Image, ImageSequence

from paydirt.play.gif import GifRecorder


def test_colours_and_times_are_kept_and_mere_flashes_dropped(tmp_path):
    gif = GifRecorder(zoom=3)
    for grey, milliseconds in [(1, 10), (1, 490), (2, 4), (3, 33), (4, 33), (5, 0)]:
        gif.add(Image.new("RGB", (4, 2), (grey, grey, grey)), milliseconds)
    gif.save(tmp_path / "a.gif")
    film = Image.open(tmp_path / "a.gif")
    frames = [
        (frame.convert("RGB").getpixel((0, 0))[0], frame.info["duration"])
        for frame in ImageSequence.Iterator(film)
    ]
    assert film.size == (12, 6) and frames == [(1, 500), (3, 40), (4, 30), (5, 20)]
