#include <iostream>
#include <conio.h>
#include <windows.h>
#include <ctime>
using namespace std;
struct Bola{ int n,x,y; };
Bola b[9], saco1[9], saco2[9];
int c1=0,c2=0,act=0;
string nom1,nom2;
void gotoxy(int x,int y){
    COORD p; p.X=x; p.Y=y;
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE),p);
}
bool hueco(int x,int y){
    return (y<=4||y>=21)&&(x<=5||x>=68||(x>=35&&x<=38));
}
void bolas(){
    for(int i=8;i>=act;i--){ gotoxy(b[i].x,b[i].y); cout<<b[i].n; }
}
void mesa(){
    system("cls");
    for(int y=2;y<=23;y++){
        gotoxy(1,y);
        for(int x=1;x<=72;x++){
            if(hueco(x,y)) cout<<char(219);
            else if(y==2||y==23) cout<<char(205);
            else if(x==1||x==72) cout<<char(186);
            else cout<<" ";
        }
    }
    bolas();
}
int main(){
    srand(time(0));
    cout<<"***** BILLAR BOLA 9 *****\nNombre del primer jugador: "; cin>>nom1;
    cout<<"Nombre del segundo jugador: "; cin>>nom2;
    for(int i=0;i<9;i++){
        b[i].n=i+1; b[i].x=6+rand()%62; b[i].y=5+rand()%16;
        for(int j=0;j<i;j++) if(b[j].x==b[i].x&&b[j].y==b[i].y){ i--; break; }
    }
    time_t ini=time(0);
    bool primero=true;
    while(act<9&&time(0)-ini<180){
        mesa();
        gotoxy(1,0); cout<<nom1<<" ["<<c1<<"]  vs  "<<nom2<<" ["<<c2<<"]";
        gotoxy(1,1); cout<<"Le toca a "<<(primero?nom1:nom2)<<" con la bola "<<act+1<<" (flechas)";
        int dx=0,dy=0;
        while(dx==0&&time(0)-ini<180){
            gotoxy(58,0); cout<<"Quedan "<<180-(time(0)-ini)<<" s  ";
            if(kbhit()){
                int t=getch();
                if(t==224){
                    t=getch();
                    if(t==72){dx=1;dy=-1;}
                    if(t==77){dx=1;dy=1;}
                    if(t==80){dx=-1;dy=1;}
                    if(t==75){dx=-1;dy=-1;}
                }
            }
            Sleep(100);
        }
        if(dx==0) break;
        int reb=0;
        while(reb<3){
            gotoxy(b[act].x,b[act].y); cout<<" ";
            if(b[act].x+dx<2||b[act].x+dx>71) dx=-dx;
            if(b[act].y+dy<3||b[act].y+dy>22) dy=-dy;
            b[act].x+=dx; b[act].y+=dy;
            if(hueco(b[act].x,b[act].y)){
                if(primero) saco1[c1++]=b[act]; else saco2[c2++]=b[act];
                act++;
                gotoxy(25,24); cout<<"ADENTROOO!!!"; Sleep(700);
                break;
            }
            bolas(); Sleep(30);
            if(b[act].x==2||b[act].x==71||b[act].y==3||b[act].y==22) reb++;
        }
        primero=!primero;
    }
    system("cls");
    cout<<"SE ACABO\n";
    cout<<nom1<<" entrono "<<c1<<" y no entrono "<<9-c1<<endl;
    cout<<nom2<<" entrono "<<c2<<" y no entrono "<<9-c2<<endl;
    if(c1==c2) cout<<"Quedaron empatados\n";
    else cout<<"Felicidades "<<(c1>c2?nom1:nom2)<<" ganaste\n";
    system("pause");
}
