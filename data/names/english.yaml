# A name set. `weight` is its share of the founders; children take their father's surname.
- id: english
  weight: 60
  surnames_from: father
  female: [Abigail, Ada, Agnes, Alice, Amelia, Amy, Anna, Annie, Audrey, Beatrice, Beth, Bridget,
    Caroline, Catherine, Celia, Charlotte, Chloe, Clara, Constance, Cora, Daisy, Daphne, Diana, Dora,
    Dorothy, Edith, Eleanor, Eliza, Ellen, Elsie, Emily, Emma, Esther, Eve, Faith, Felicity, Fiona,
    Flora, Florence, Frances, Freya, Georgia, Grace, Gwen, Hannah, Harriet, Hazel, Heather, Helen,
    Holly, Imogen, Iris, Isabel, Ivy, Jane, Jean, Jessica, Joan, Josephine, Joy, Judith, June, Kate,
    Leah, Lily, Louise, Lucy, Lydia, Mabel, Maggie, Margaret, Marian, Martha, Mary, Matilda, Maud,
    May, Megan, Millie, Miriam, Molly, Nancy, Naomi, Nell, Nora, Olive, Pearl, Penny, Phoebe, Polly,
    Rachel, Rebecca, Rose, Ruby, Ruth, Sally, Sarah, Sophie, Stella, Susan, Sylvia, Tess, Thea,
    Vera, Violet, Wendy, Winifred, Zoe]
  male: [Aaron, Adam, Alan, Albert, Alec, Alfred, Andrew, Archie, Arthur, Barney, Ben, Bernard, Caleb,
    Callum, Charles, Clive, Colin, Conrad, Daniel, David, Dennis, Desmond, Douglas, Duncan, Edgar,
    Edmund, Edward, Edwin, Eli, Elliot, Eric, Ernest, Ethan, Evan, Felix, Finn, Francis, Frank, Fred,
    Gareth, Geoffrey, George, Gilbert, Giles, Gordon, Graham, Guy, Harold, Harry, Harvey, Henry,
    Howard, Hugh, Ian, Isaac, Jack, Jacob, James, Jasper, Joel, John, Jonah, Joseph, Julian, Keith,
    Laurence, Leo, Leonard, Lewis, Luke, Malcolm, Mark, Martin, Matthew, Max, Michael, Miles, Nathan,
    Neil, Nicholas, Noah, Oliver, Oscar, Owen, Patrick, Paul, Peter, Philip, Ralph, Raymond, Reuben,
    Richard, Robert, Robin, Roger, Rowan, Rupert, Samuel, Seth, Simon, Stanley, Stephen, Ted, Theo,
    Thomas, Toby, Victor, Vincent, Walter, Wilfred, William]
  family: [Abbott, Ainsworth, Archer, Ashby, Atwood, Bailey, Barlow, Barnes, Bell, Bennett, Birch,
    Bishop, Blake, Booth, Bradley, Brewer, Briggs, Brooks, Burton, Carter, Chandler, Chapman, Clarke,
    Cole, Collins, Cooper, Crane, Cross, Dale, Dawson, Dixon, Drake, Dyer, Eaton, Elwood, Ellis,
    Fairley, Farrow, Fenn, Finch, Fisher, Fletcher, Ford, Foster, Fowler, Fox, Frost, Gardner, Gibbs,
    Glover, Goodwin, Grant, Gray, Hale, Harding, Harper, Hart, Hayes, Heath, Hewitt, Hobbs, Holt,
    Hooper, Hughes, Hunt, Ingram, Jarvis, Jenkins, Kemp, Kendall, Knight, Lambert, Lane, Lawson,
    Lister, Lowe, Marsh, Mason, Mercer, Miller, Moore, Morley, Moss, Nash, Newman, Norris, North,
    Oakley, Osborne, Page, Palmer, Parker, Payne, Pearce, Penrose, Platt, Porter, Pratt, Price, Quinn,
    Radley, Reed, Rhodes, Riley, Rowe, Rudd, Russell, Sawyer, Sharp, Shaw, Shepherd, Slater, Spencer,
    Stone, Sutton, Swift, Tanner, Taylor, Thatcher, Thorne, Tucker, Turner, Underhill, Vaughan, Wade,
    Walker, Walsh, Ward, Warren, Weaver, Webb, Wells, West, Wheeler, Whitlock, Wilde, Winter, Wood,
    Wren, Wright, Yates, Young]
