(* Runs of ScalarStep.v on machine floats, under heavy-tailed gradients that depend on the query. Each is pinned by a
   digest of every bit of every step. TrajectoriesTest reads these lines and must get the same from the Java. *)
From Coq Require Import ZArith Uint63 Floats.
From Tailbound Require Import ScalarStep MachineFloats.
From Tailbound Require Momentum.
Import Momentum(method(..)).
Open Scope float_scope.

Definition stir (h k : int) : int := (let z := (h lxor k) * 6364136223846793005 + 1 in z lxor (z >> 29))%uint63.

Definition absorb (h : int) (x : float) : int :=
  let (fraction, e) := frshiftexp (abs x) in stir (stir h (normfr_mantissa fraction)) (2 * e + if get_sign x then 1 else 0)%uint63.

(* Its tails are Cauchy's. *)
Definition noise (t i : int) : float :=
  let u := of_uint63 (stir (stir (stir 0 t) i) 0 >> 11) * 0x1p-52 in (u - 0.5) / (u * (1 - u) + 0x1p-30).

Fixpoint numbered (f : int -> float -> float) (i : int) (xs : list float) : list float :=
  match xs with [] => [] | x :: rest => f i x :: numbered f (i + 1)%uint63 rest end.

Section Run.
Variables (p : precision) (a : method) (n steps : N) (alpha eta tau scale : float).

Let ahead := match a with Nsgd => 0 | Nigt => (1 - alpha) / alpha * eta end.

(* Some gradients are zero, the first among them. *)
Let gradient t := numbered (fun i x => if (t mod 50 =? 1)%uint63 then 0 else narrow _ (machine p) (scale * (x + noise t i))) 0.

Fixpoint continue (left : nat) (t h : int) (w m x : list float) : option int :=
  match left with O => Some h | S less =>
    match scalar_step (machine p) alpha eta tau ahead w m (gradient t x) with None => None | Some (w, m, x) =>
      continue less (t + 1)%uint63 (fold_left absorb (w ++ m ++ x) h) w m x
    end
  end.

Definition digest : option int :=
  let zeros := repeat 0 (N.to_nat n) in let start := numbered (fun i _ => narrow _ (machine p) (noise 0 i)) 0 zeros in
  continue (N.to_nat steps) 1 0 start zeros start.
End Run.

(* Leaves the computation to Qed, so that it is done once. *)
Ltac run := match goal with |- _ = ?d => vm_cast_no_check (eq_refl d) end.

(* A decimal stands for the nearest double, as in Java. *)
Set Warnings "-inexact-float".

(* digest precision method dimension steps alpha eta tau scale *)
Lemma run_1 : digest Doubles Nsgd 1 2000 0.1 0.01 2 1 = Some 5738343499943757991%uint63.
Proof. run. Qed.
Lemma run_2 : digest Doubles Nsgd 7 2000 0.003 1e-4 30 1 = Some 6350735139815251982%uint63.
Proof. run. Qed.
Lemma run_3 : digest Doubles Nsgd 100 200 1 0.3 400 1 = Some 6540333754351377707%uint63.
Proof. run. Qed.
Lemma run_4 : digest Doubles Nsgd 5 300 0.2 0.05 2e-139 1e-140 = Some 1600821174539667795%uint63.
Proof. run. Qed.
Lemma run_5 : digest Doubles Nsgd 4097 6 0.3 0.5 2e4 1 = Some 1901885139804541754%uint63.
Proof. run. Qed.
Lemma run_6 : digest Doubles Nigt 2 2000 0.3 0.1 5 1 = Some 663401298359671960%uint63.
Proof. run. Qed.
Lemma run_7 : digest Doubles Nigt 33 300 0.01 1e-3 100 1 = Some 8291379420213263284%uint63.
Proof. run. Qed.
Lemma run_8 : digest Doubles Nigt 3 100 1 0.1 1e141 1e140 = Some 8578631487735027364%uint63.
Proof. run. Qed.
Lemma run_9 : digest Doubles Nigt 140000 12 0.7 0.02 1e5 1 = Some 2850396846047809742%uint63.
Proof. run. Qed.
Lemma run_10 : digest Floats Nsgd 1 2000 0.1 0.01 2 1 = Some 4238415555381838903%uint63.
Proof. run. Qed.
Lemma run_11 : digest Floats Nsgd 7 2000 0.003 1e-7 30 1 = Some 443101069980867799%uint63.
Proof. run. Qed.
Lemma run_12 : digest Floats Nsgd 5 300 0.2 0.05 2e-10 1e-11 = Some 2523162132820863813%uint63.
Proof. run. Qed.
Lemma run_13 : digest Floats Nigt 2 2000 0.3 0.1 5 1 = Some 1393542343210584916%uint63.
Proof. run. Qed.
Lemma run_14 : digest Floats Nigt 33 300 0.01 1e-3 1e14 1e12 = Some 3534442132165708890%uint63.
Proof. run. Qed.
Lemma run_15 : digest Floats Nigt 4097 6 0.7 0.02 2e4 1 = Some 5667348513090462591%uint63.
Proof. run. Qed.
