(* The Euclidean step of the scalar kernel, operation for operation, in any arithmetic. Trajectories.v runs it on
   machine floats against the Java, and ScalarRounding.v bounds its errors. *)
From Coq Require Export List Bool.
Export ListNotations.

Inductive precision := Floats | Doubles.

(* Norms and factors are doubles. Entries have the array's precision, to which [narrow] rounds. *)
Record arithmetic (F : Type) := {
  zero : F; one : F; negate : F -> F; magnitude : F -> F; at_most : F -> F -> bool;
  plus : F -> F -> F; product : F -> F -> F; quotient : F -> F -> F; root : F -> F;
  narrow : F -> F; entry_plus : F -> F -> F; entry_minus : F -> F -> F; entry_product : F -> F -> F;
  least_factor : F; least_sum : F; largest : F }.

Fixpoint cut {A} (fuel k : nat) (l : list A) : list (list A) :=
  match fuel, l with S less, _ :: _ => firstn k l :: cut less k (skipn k l) | _, _ => [] end.
Definition pieces {A} k (l : list A) := cut (length l) k l.

Definition zip {A} (f : A -> A -> A) xs ys := map (fun p => f (fst p) (snd p)) (combine xs ys).

Section Step.
Context {F : Type} (A : arithmetic F).

Definition running {X} (f : X -> F) (xs : list X) : F := fold_left (fun s x => plus F A s (f x)) xs (zero F A).

Definition sum_squares (xs : list F) : F :=
  running (running (running (fun x => product F A x x))) (pieces 16 (pieces 4096 xs)).

Definition vanishes (x : F) : bool := at_most F A (magnitude F A x) (zero F A).
Definition in_range (least x : F) : bool := at_most F A least (magnitude F A x) && at_most F A (magnitude F A x) (largest F A).

(* Here and below, None stands for the slower paths that the Java takes at extreme magnitudes. *)
Definition scalar_norm (xs : list F) : option F :=
  let s := sum_squares xs in
  if forallb vanishes xs then Some (zero F A) else if in_range (least_sum F A) s then Some (root F A s) else None.

Definition mix (alpha weight : F) : list F -> list F -> list F := zip (fun m g =>
  entry_plus F A (entry_minus F A m (entry_product F A (narrow F A alpha) m)) (entry_product F A (narrow F A weight) g)).

Definition move (factor : F) : list F -> list F -> list F := zip (fun w m => entry_plus F A w (entry_product F A (narrow F A factor) m)).

(* Returns the iterate, the momentum and the next query. The query lies [ahead] further on, which is 0 in Algorithm 1. *)
Definition scalar_step (alpha eta tau ahead : F) (w m g : list F) : option (list F * list F * list F) :=
  match scalar_norm g with None => None | Some size =>
    let weight := product F A alpha (if at_most F A size tau then one F A else quotient F A tau size) in
    if negb (in_range (least_factor F A) weight) then None else
    let m' := mix alpha weight m g in
    match scalar_norm m' with None => None | Some size' =>
      if vanishes size' then Some (w, m', w) else
      let factor length := quotient F A (negate F A length) size' in
      if in_range (least_factor F A) (factor eta) && (vanishes ahead || in_range (least_factor F A) (factor ahead))
      then let w' := move (factor eta) w m' in Some (w', m', move (factor ahead) w' m') else None
    end
  end.
End Step.
