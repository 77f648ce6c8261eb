defmodule UsesElixir do
  @moduledoc "Elixir's Enum, Stream, String, structs and protocols."

  defmodule Point do
    defstruct x: 0, y: 0, tags: []
  end

  @spec main() :: tuple()
  def main do
    point = %Point{y: 4}
    %Point{x: x} = moved = %{point | x: 3, tags: [:moved]}

    {
      1..20 |> Enum.filter(&(rem(&1, 3) == 0)) |> Enum.chunk_every(2) |> Enum.zip(~w(a b c)a),
      Enum.group_by(~w(ant bee cicada wasp), &String.length/1),
      Stream.iterate(1, &(&1 * 2)) |> Stream.map(&(&1 + x)) |> Stream.drop(62) |> Enum.take(3),
      "  Straße, naïve café " |> String.trim() |> String.upcase() |> String.split(", "),
      {String.reverse("noël"), String.pad_leading("#{x / 2}", 5, "0")},
      {moved, inspect(moved), for({key, 4} <- Map.from_struct(moved), into: [], do: key)},
      try do
        Enum.fetch!([], 0)
      rescue
        error in Enum.OutOfBoundsError -> error.__struct__
      end
    }
  end
end
