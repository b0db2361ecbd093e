"""Why a move is good, in terms that anyone can count out on the board.

Every number is counted as the pieces stand once the move is made. No reason is given that is not
plainly true: the computer's taste is often finer than any of these.
"""
